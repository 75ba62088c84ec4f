import { foldForSearch } from './search-text';

/** Letters that are no other letter with an accent, as an English keyboard has them. */
// prettier-ignore
const PLAIN_LETTERS: Record<string, string> = {
  ı: 'i', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ə: 'e', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th',
};

/** `Søren Al-Hashimi` gives `soren`, `al` and `hashimi`. */
export function nameWords(name: string): string[] {
  return (
    foldForSearch(name)
      .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
      .replace(/['ʿʾʼ]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Without spaces, so that it holds each way to type it: `al hashimi`, `al-hashimi` or `alhashimi`. */
export const joinedName = (name: string): string => nameWords(name).join('');

/** A name for a search by folded text, followed by its plain spelling where that differs. */
export function searchableName(name: string): string {
  const [folded, joined] = [foldForSearch(name), joinedName(name)];
  return folded.replaceAll(' ', '') === joined ? folded : `${folded} ${joined}`;
}

/** Whether one has all of the other's words, as "Noor" and "Haddad, Noor" do. */
export function isSameName(one: string, other: string): boolean {
  const [first, second] = [nameWords(one), nameWords(other)];
  const [fewer, more] = first.length < second.length ? [first, second] : [second, first];
  return first.join('') === second.join('') || fewer.every((word) => more.includes(word));
}
