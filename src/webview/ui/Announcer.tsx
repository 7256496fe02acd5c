import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const MOST_LINES_KEPT = 30;

const log = Object.assign(document.createElement('div'), {
  className: 'unseen',
  role: 'log',
  ariaLive: 'polite',
  ariaLabel: 'Announcements',
});

/** Has a screen reader say something once, after all that it was given before. */
export function announce(text: string): void {
  // Outside Preact, which may skip a state or redraw a line, and so lose or repeat it.
  log.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (log.childElementCount > MOST_LINES_KEPT) log.firstElementChild?.remove();
}

/** The place in the page of all that is announced. */
export function Announcer(): VNode {
  const place = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => place.current?.append(log), []);
  return <div ref={place} />;
}
