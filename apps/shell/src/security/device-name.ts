/** In order, since each browser's User-Agent also names those that it descends from. */
const OWN_NAMES = {
  browsers: [
    ['Edg', 'Edge'],
    ['SamsungBrowser', 'Samsung Internet'],
    ['OPR/', 'Opera'],
    ['Firefox/', 'Firefox'],
    ['FxiOS', 'Firefox'],
    ['CriOS', 'Chrome'],
    ['Chrome/', 'Chrome'],
    ['Safari/', 'Safari'],
  ],
  systems: [
    ['iPhone', 'iPhone'],
    ['iPad', 'iPad'],
    ['Android', 'Android'],
    ['Windows', 'Windows'],
    ['Macintosh', 'Mac'],
    ['Linux', 'Linux'],
  ],
} as const;

/** "Chrome · Android". Empty if it is none that is known. */
export function deviceName(userAgent: string | null): string {
  const names = Object.values(OWN_NAMES).map(
    (known) => known.find(([mark]) => userAgent?.includes(mark))?.[1],
  );
  return names.filter(Boolean).join(' · ');
}
