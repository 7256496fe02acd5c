/** Prints a figure beside its target, `{ atLeast }` or `{ under }`. A miss fails the run. */
export function report(title, value, unit, { atLeast, under, slack = 0 } = {}) {
  const isMet = value + slack >= (atLeast ?? -Infinity) && value < (under ?? Infinity);
  const target = atLeast === undefined ? under && `under ${under}` : `at least ${atLeast}`;
  const verdict = target ? `${isMet ? 'meets' : 'MISSES'} ${target}` : '';
  const figure = `${value.toLocaleString('en-GB', { maximumSignificantDigits: 3 })} ${unit}`;
  console.log(`  ${title.padEnd(58)}${figure.padEnd(20)}${verdict}`);
  if (!isMet) process.exitCode = 1;
}
