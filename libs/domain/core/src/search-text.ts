/** Most text is, and needs none of the steps below. */
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/**
 * The form in which text is stored for search, and in which it is searched for: without letter case,
 * accents, Arabic vowel marks, hamza seats or tatweel. SQLite and PostgreSQL fold differently, so
 * neither is asked to.
 */
export function foldForSearch(text: string): string {
  if (PLAIN_WORDS.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\u0640]/gu, '')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/ة/g, 'ه')
    .replace(/ى/g, 'ي')
    .replace(/\s+/g, ' ')
    .trim();
}
