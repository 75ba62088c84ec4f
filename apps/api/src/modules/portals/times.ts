export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

export const timeIn = (ms = 0): string => new Date(Date.now() + ms).toISOString();

/** `2027-01-15 09:30:00`. The portals name no zone, so Dubai's is assumed both ways. */
export const dubaiTime = (iso: string): string =>
  new Date(Date.parse(iso) + 4 * HOUR_MS).toISOString().slice(0, 19).replace('T', ' ');

/** A time that cannot be read, or lies ahead, is taken to be now. */
export function readTime(text: string | null): Date {
  const zoned =
    /:\d\d(\.\d+)?$/.test(text ?? '') && !/[+-]\d\d:\d\d$/.test(text ?? '')
      ? `${text}+04:00`
      : text;
  const time = Date.parse(zoned?.replace(' ', 'T') ?? '');
  return new Date(time > 0 && time < Date.now() ? time : Date.now());
}
