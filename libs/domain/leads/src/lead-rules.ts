import { LEAD_SOURCES } from './leads';
import { PORTALS } from './portals';

// prettier-ignore
export const LEAD_LANGUAGES = ['ar', 'en', 'ru', 'zh', 'hi', 'ur', 'fa', 'fr', 'de', 'es', 'it', 'tr'] as const;
export type LeadLanguage = (typeof LEAD_LANGUAGES)[number];

/** What a firm can keep for certain members: a source, a portal or a language. */
export const LEAD_TRAITS = [...LEAD_SOURCES, ...PORTALS, ...LEAD_LANGUAGES] as const;
/** One of those, or a source of the firm's own. */
export type LeadTrait = string;

/** Urdu and Persian come before Arabic, whose letters they share. */
const SCRIPTS: [LeadLanguage, RegExp][] = [
  ['ur', /[ٹڈڑںے]/u],
  ['fa', /[پچژی]/u],
  ['ar', /\p{Script=Arabic}/u],
  ['ru', /\p{Script=Cyrillic}/u],
  ['zh', /\p{Script=Han}/u],
  ['hi', /\p{Script=Devanagari}/u],
  ['en', /[a-z]/i],
];

/** A language that is given by its code, its English name or its own. */
export function languageNamed(written: string | null | undefined): LeadLanguage | undefined {
  const said = written
    ?.trim()
    .toLowerCase()
    .replace(/[-_].*/, '');
  if (!said) return undefined;
  const nameIn = (locale: string, code: string): string | undefined =>
    new Intl.DisplayNames(locale, { type: 'language' }).of(code)?.toLowerCase();
  return LEAD_LANGUAGES.find((code) =>
    [code, nameIn('en', code), nameIn(code, code)].includes(said),
  );
}

/** By its letters alone, so any Latin text counts as English. */
export const languageWritten = (text: string): LeadLanguage | undefined =>
  SCRIPTS.find(([, letters]) => letters.test(text))?.[0];
