// Making a formatter costs many times what using one does, and a list formats on every row.
const numberFormats = new Map<string, Intl.NumberFormat>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

function kept<Format>(formats: Map<string, Format>, key: unknown[], make: () => Format): Format {
  const name = JSON.stringify(key);
  const format = formats.get(name) ?? make();
  formats.set(name, format);
  return format;
}

export function formatNumber(
  value: number,
  locale: string,
  options: Intl.NumberFormatOptions,
): string {
  const make = (): Intl.NumberFormat => new Intl.NumberFormat(locale, options);
  return kept(numberFormats, [locale, options], make).format(value);
}

export function dateFormat(
  locale: string,
  options: Intl.DateTimeFormatOptions,
  date = new Date(),
): Intl.DateTimeFormat {
  const make = (): Intl.DateTimeFormat => new Intl.DateTimeFormat(locale, options);
  // A formatter keeps the zone that it was made in, and a laptop travels with its tabs open.
  return kept(dateFormats, [locale, options, date.getTimezoneOffset()], make);
}

export function formatDate(
  iso: string,
  locale: string,
  options: Intl.DateTimeFormatOptions,
): string {
  const date = new Date(iso);
  return dateFormat(locale, options, date).format(date);
}
