import { EMIRATES_IN_ARABIC, type Area } from './areas';
import { fromAreas } from './known-areas';
import { foldForSearch } from './search-text';

const ARTICLES = /(?<![\p{L}\p{N}])(?:(?:the|al|el)(?![\p{L}\p{N}])|ال)/gu;

function keyOf(name: string): string {
  return foldForSearch(name)
    .replaceAll('&', 'and')
    .replace(/\bii\b/, '2')
    .replace(/\biii\b/, '3')
    .replace(ARTICLES, '')
    .replace(/ah\b/g, 'a')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/ee|y/g, 'i')
    .replace(/oo|ou/g, 'u')
    .replace(/([a-z])\1+/g, '$1');
}

const MAX_REMEMBERED = 5000;
const keys = new Map<string, string>();

/** The same for the usual spellings of a name: "Al Khalidiyah", "Khalidiya", "AL-KHALIDIA". */
export function placeKey(name: string): string {
  // A file repeats a few names thousands of times.
  if (keys.size >= MAX_REMEMBERED) keys.clear();
  const key = keys.get(name) ?? keyOf(name);
  keys.set(name, key);
  return key;
}

const EMIRATE_BY_KEY = new Map(
  [
    ...Object.entries(EMIRATES_IN_ARABIC).flatMap(
      ([name, arabic]) =>
        [
          [name, name],
          [name, arabic],
        ] as const,
    ),
    ['Ras Al Khaimah', 'RAK'] as const,
    ['Umm Al Quwain', 'UAQ'] as const,
    ['Umm Al Quwain', 'Umm Al Qaiwain'] as const,
  ].map(([name, spelling]) => [placeKey(spelling), name]),
);

export const findEmirate = (text: string): string | undefined => EMIRATE_BY_KEY.get(placeKey(text));

/** "Dubai South (Dubai World Central)" is also each of its halves. */
function formsOf(name: string): string[] {
  const [, outside, inside] = /^([^()]+)\(([^()]+)\)\s*$/.exec(name) ?? [];
  return outside && inside ? [name, outside, inside] : [name];
}

const KEEPS_ITS_EMIRATE = /^(Bur |Downtown |Reem |[^\p{Script=Latin}ا])/u;

/** "Al Nahda Sharjah" is plain Al Nahda within Sharjah. */
function keysOf({ name, arabicName, shortForms, emirate }: Area): string[] {
  const endings = [emirate, EMIRATES_IN_ARABIC[emirate as keyof typeof EMIRATES_IN_ARABIC]];
  const names = [name, arabicName, ...shortForms].flatMap(formsOf);
  const bare = names.flatMap((whole) =>
    endings.flatMap((ending) =>
      whole.endsWith(` ${ending}`) && !KEEPS_ITS_EMIRATE.test(whole)
        ? whole.slice(0, -ending.length)
        : [],
    ),
  );
  return [...names, ...bare].map(placeKey);
}

const index = fromAreas((areas) => {
  const byKey = new Map<string, Area[]>();
  for (const area of areas)
    for (const key of new Set(keysOf(area))) byKey.set(key, [...(byKey.get(key) ?? []), area]);
  return byKey;
});

/** Every community that has this name, in any of its spellings. */
export const communitiesNamed = (name: string): Area[] => index().get(placeKey(name)) ?? [];

/** "Al Barsha 1" and "Al Quoz Industrial Area 3" are parts of a community. */
const SUBDIVISION = /( industrial( area)?)?( phase)?( (\d{1,2}|first|second|third|fourth))?$/i;

/** The one community of this name. A name that two have needs its emirate. */
export function findCommunity(name: string, emirate?: string): Area | undefined {
  const forms = formsOf(name).map((form) => form.trim());
  for (const form of new Set([...forms, ...forms.map((each) => each.replace(SUBDIVISION, ''))])) {
    const found = communitiesNamed(form).filter((area) => !emirate || area.emirate === emirate);
    if (found.length === 1) return found[0];
    if (found.length > 1)
      return found.find((area) => foldForSearch(area.name) === foldForSearch(form));
  }
  return undefined;
}
