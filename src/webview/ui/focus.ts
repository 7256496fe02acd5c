import { useLayoutEffect } from 'preact/hooks';

/**
 * Keeps the keyboard's place. When the focused element goes, or the page regains focus with none,
 * the element marked `data-home` takes it; of several, the one with the highest number.
 */
export function useFocusKeeper(): void {
  // After the render that this one may have set off, which can move the home.
  useLayoutEffect(() => queueMicrotask(goHomeIfLost));
  useLayoutEffect(() => {
    const events = ['focus', 'pointerup'];
    for (const name of events) window.addEventListener(name, goHomeIfLost);
    return () => events.forEach((name) => window.removeEventListener(name, goHomeIfLost));
  }, []);
}

function goHomeIfLost(): void {
  // Without the first check the page would take the keyboard from someone typing in another editor.
  if (!document.hasFocus() || document.activeElement !== document.body) return;
  if (getSelection()?.type === 'Range') return;
  const homes = [...document.querySelectorAll<HTMLElement>('[data-home]')];
  homes.sort((a, b) => Number(b.dataset.home) - Number(a.dataset.home))[0]?.focus();
}
