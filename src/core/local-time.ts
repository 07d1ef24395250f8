/** For front ends, never engines. As "2027-01-31 18:05", and not through `Intl`, which is slow to load. */
export function localTime(isoTime: string): string {
  // biome-ignore-start lint/style/noRestrictedGlobals: it reads the time zone, not the clock
  const time = new Date(isoTime);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  // biome-ignore-end lint/style/noRestrictedGlobals: it reads the time zone, not the clock
  return local.toISOString().slice(0, 16).replace("T", " ");
}

/** A league night belongs to the day on the alley's clock. */
export function localDate(isoTime: string): string {
  return localTime(isoTime).slice(0, 10);
}
