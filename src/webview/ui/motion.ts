import { TIME_FACTORS, type Speed } from '../../protocol/preferences.ts';

const MOVE_MS = 260;

/** Milliseconds that a card takes to move; none when the user has asked for reduced motion. */
export function moveTime(speed: Speed): number {
  const isReduced =
    document.body.classList.contains('vscode-reduce-motion') ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? 0 : MOVE_MS * Math.sqrt(TIME_FACTORS[speed]);
}

/** Moves an element to where it lies from another place on the screen. */
export function flyFrom(element: Element, from: DOMRect, duration: number): void {
  const to = element.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const scale = Math.min(from.width / to.width, from.height / to.height);
  element.animate(
    { transform: [`translate(${x}px, ${y}px) scale(${scale})`, 'none'] },
    { duration, easing: 'ease-out' },
  );
}
