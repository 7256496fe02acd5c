/** A record less the settings that have been added since a fixture was made. */
export function asOf(fixture, record) {
  const known = Object.keys(fixture.settings).map((key) => [key, record.settings[key]]);
  return { ...record, settings: Object.fromEntries(known) };
}
