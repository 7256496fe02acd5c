import { useLayoutEffect } from 'preact/hooks';

/** Runs an action when its key is pressed and nothing else has a use for it. Letters are capitals. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isLetter = event.key.length === 1;
      const action = actions[isLetter ? event.key.toUpperCase() : event.key];
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      const isTaken = event.defaultPrevented || event.target instanceof HTMLSelectElement;
      if (!action || isModified || isTaken || (isLetter && event.repeat)) return;
      event.preventDefault();
      action();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  });
}
