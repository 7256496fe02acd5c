import { useState } from 'preact/hooks';
import { vscode } from './vscode.ts';

// VS Code destroys the page of a hidden tab. It keeps one object of JSON for the page that follows,
// and after a reload it shows that object to the host too.

/** What this page, or an earlier one in the same tab, has stored under a key. */
export function recall(key: string): unknown {
  return vscode.getState()?.[key];
}

/** Stores some fields, and leaves the others as they are. */
export function remember(fields: Readonly<Record<string, unknown>>): void {
  vscode.setState({ ...vscode.getState(), ...fields });
}

/** Like `useState`, for a value that outlasts a tab switch and a reload. */
export function useRemembered<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => (recall(key) as T | undefined) ?? initial);
  return [
    value,
    (next) => {
      remember({ [key]: next });
      setValue(next);
    },
  ];
}
