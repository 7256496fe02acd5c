const MOST_LINES_KEPT = 30;
/** A screen reader ignores a live region that arrives with its text already in it. */
const SETTLING_MS = 300;

// Outside Preact, which may skip a state or redraw a line, and so lose or repeat it.
const log = Object.assign(document.createElement('div'), {
  className: 'unseen',
  role: 'log',
  ariaLive: 'polite',
  ariaLabel: 'Announcements',
});
let early: string[] | undefined = [];

/** Puts the live region into the page, once. */
export function attachAnnouncements(): void {
  document.body.append(log);
  setTimeout(() => {
    const lines = early ?? [];
    early = undefined;
    lines.forEach(announce);
  }, SETTLING_MS);
}

/** Has a screen reader say something once, after all that it was given before. */
export function announce(text: string): void {
  if (early) early.push(text);
  else log.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (log.childElementCount > MOST_LINES_KEPT) log.firstElementChild?.remove();
}

/** Removes all that has been said, or is waiting to be. */
export function clearAnnouncements(): void {
  early &&= [];
  log.replaceChildren();
}
