/** Runs in the page: what is clipped, overlapped or out of reach. */
export const FIND_FAULTS = `(() => {
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element) => element.className + ' in ' + element.parentElement.className;
  const boxOf = (element) => element.getBoundingClientRect();
  const isInside = (a, b) => a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const isCut = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;

  // The cards of one hand or one trick lie over each other on purpose.
  const groupOf = (part) => part.closest('.holding, .hand') ?? part;
  const parts = all('.felt :is(.plate, .holding .card, .hand .card, .played, .trump, .goal, .status span, .curtain, .end, .rules, .cards, .board-frame, .bids button, .stock > *, .draws li)');
  for (const [index, part] of parts.entries()) {
    if (!isInside(boxOf(part), boxOf(document.querySelector('.felt')))) faults.push('clipped: ' + nameOf(part));
    for (const other of parts.slice(0, index)) {
      if (groupOf(part) !== groupOf(other) && overlap(boxOf(part), boxOf(other))) faults.push(nameOf(part) + ' overlaps ' + nameOf(other));
    }
  }
  for (const part of all('html, .toolbar, .toolbar .title, .status span, .curtain')) {
    if (isCut(part)) faults.push('overflows: ' + part.className);
  }
  for (const part of all('.stage, .standings span, .plate .note')) {
    if (isCut(part)) faults.push('cut short: ' + nameOf(part));
  }
  for (const heading of all('.felt h2')) {
    if (heading.scrollWidth > heading.clientWidth + 1) faults.push('cut short: ' + heading.textContent);
  }
  const textBoxOf = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getBoundingClientRect();
  };
  for (const cell of all('.felt :is(th, td):not(:empty) + *')) {
    if (textBoxOf(cell).left - textBoxOf(cell.previousElementSibling).right < 2) faults.push('runs together: ' + cell.parentElement.textContent);
  }
  // Enough of each open card shows to read its corner.
  for (const hand of all('.holding.open')) {
    const cards = [...hand.querySelectorAll('.card')].map(boxOf);
    const strips = cards.slice(1).flatMap((card, index) => (card.top === cards[index].top ? card.left - cards[index].left : []));
    if (Math.min(...strips) < 11) faults.push('cards are strips: ' + hand.parentElement.dataset.edge);
  }
  // Only in the smallest panel, or on a large grid, may these need scrolling to.
  if (innerHeight >= 500) {
    for (const hand of all('[data-crowded=false] .cards')) if (isCut(hand)) faults.push('a hand scrolls');
    for (const mistake of all('.mistakes li:first-child .mistake')) {
      if (!isInside(boxOf(mistake), boxOf(mistake.closest('.side'))) || boxOf(mistake).bottom > innerHeight) faults.push('the worst mistake is out of sight');
    }
  }
  for (const label of all('.cause')) {
    for (const value of label.parentElement.querySelectorAll('[data-side]')) {
      if (overlap(boxOf(label), boxOf(value))) faults.push(label.textContent + ' covers a value');
    }
  }
  for (const frame of all('.board-frame')) {
    const isAtSmallest = boxOf(frame.querySelector('[role=gridcell]')).width <= 24;
    if (!isAtSmallest && !isInside(boxOf(frame.firstElementChild), boxOf(frame))) faults.push('the board scrolls');
  }
  for (const button of all('.hand button')) {
    const { left, top, width } = boxOf(button);
    const isHit = [[1, 1], [23, 23]].every(([x, y]) => document.elementFromPoint(left + x, top + y) === button);
    if (!isHit || width < 24) faults.push('hard to hit: ' + button.ariaLabel);
  }
  return [...new Set(faults)];
})()`;

export const WCAG_22_AA = {
  runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  resultTypes: ['violations'],
};
