import { useLayoutEffect } from 'preact/hooks';

/** Runs an action when its key is pressed anywhere in the page. Letters are given in lower case. */
export function useKeys(actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isModified = event.ctrlKey || event.metaKey || event.altKey;
      if (
        isModified ||
        event.repeat ||
        event.defaultPrevented ||
        event.target instanceof HTMLSelectElement
      )
        return;
      actions[event.key.length === 1 ? event.key.toLowerCase() : event.key]?.();
    };
    window.addEventListener('keydown', listen);
    return () => window.removeEventListener('keydown', listen);
  });
}
