export const LANGUAGES = ['en', 'ar'] as const;

export type Language = (typeof LANGUAGES)[number];

/** By English text. Null marks a literal that only looks like text for users. */
export type Catalogue = Record<string, string | null>;

/** A project's catalogue for each language but English, fetched when it is first needed. */
export type Translations = Record<string, () => Promise<{ default: Catalogue }>>;

/** Joins several projects' catalogues. Where two have the same text, the later one wins. */
export async function loadCatalogue(
  projects: Translations[],
  language: string,
): Promise<Record<string, string>> {
  const parts = await Promise.all(projects.flatMap((project) => project[language]?.() ?? []));
  const entries = parts.flatMap((part) => Object.entries(part.default));
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== null),
  );
}

/** Keeps a name, number or address in its own direction inside a sentence of the other. */
export function isolate(value: unknown): string {
  return `\u2068${value}\u2069`;
}

/** A public page's address in a language. */
export const addressIn = (language: string, url: string): string =>
  language === 'en' ? url : `${url}?lang=${language}`;
