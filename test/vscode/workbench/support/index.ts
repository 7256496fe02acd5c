export { workbench } from './hooks.ts';
export { Workbench } from './Workbench.ts';
