/**
 * Keeps the keyboard's place. When the focused element goes, or the page regains focus with none,
 * the element marked `data-home` takes it; of several, the one with the highest number.
 */
export function keepFocus(): void {
  // A task later, because focus is on the body for a moment as it passes between two elements.
  const checkSoon = (): void => void setTimeout(goHomeIfLost);
  for (const name of ['focus', 'focusout', 'pointerup']) window.addEventListener(name, checkSoon);
  new MutationObserver(goHomeIfLost).observe(document.body, { childList: true, subtree: true });
}

function goHomeIfLost(): void {
  // Without the first check the page would take the keyboard from someone typing in another editor.
  if (!document.hasFocus() || document.activeElement !== document.body) return;
  if (getSelection()?.type === 'Range') return;
  const homes = [...document.querySelectorAll<HTMLElement>('[data-home]')];
  homes.sort((a, b) => Number(b.dataset.home) - Number(a.dataset.home))[0]?.focus();
}
