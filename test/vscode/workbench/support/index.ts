export { workbench } from './hooks.ts';
export { Workbench, type WorkbenchOptions } from './Workbench.ts';
