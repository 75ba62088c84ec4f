const LABEL = String.raw`(?:unit|apt|apartment|flat|villa|office|shop|plot|شقة|فيلا|وحدة|مكتب)\.? ?(?:no\.?|number|رقم)? ?[:#]?|#`;
const CODE = String.raw`(?:[a-z]{1,2}-?)?\d+(?:[-/]\d+)?(?:-?[a-z])?`;
const FLOOR = /^(?:(?:floor|level) (?:no\.? ?)?\d+|(?:\d+(?:st|nd|rd|th)|ground) floor)$/i;

/** "Marina Apartment 3" is the third of a row of buildings. */
const LABELLED = new RegExp(
  String.raw`(?:^|(?<=[\s(])(?!apartment \d$))(?:${LABEL}) ?(${CODE})(?=$|[\s,)])`,
  'i',
);
const ALONE = new RegExp(`^${CODE}$`, 'i');
/** Towers are called "23 Marina" and "340 Riverside Crescent", so few bare numbers are a unit's. */
const LEADING = /^((?:[a-z]-?)?\d{3,4}[a-z]?)[\s,-]+(?!riverside)(?=\p{L})/iu;
/** They are also called "Tower 108" and "Marina 101". */
const TRAILING = /(?<=\S [^\s,-]+)[\s,-]+((?:[a-z]-?)?\d{3,4}[a-z]?)$/i;

/** Parts "Apt 1204 Oak House" into the building, which is public, and the unit, which is not. */
export function splitUnit(text: string): { name: string | null; unit: string | null } {
  if (FLOOR.test(text)) return { name: null, unit: null };
  if (ALONE.test(text)) return { name: null, unit: text };
  const found = LABELLED.exec(text) ?? LEADING.exec(text) ?? TRAILING.exec(text);
  if (!found) return { name: text, unit: null };
  const name = text
    .replace(found[0], '')
    .replace('()', '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,-]+|[ ,-]+$/g, '');
  return { name: name || null, unit: found[1] ?? null };
}
