import { foldForSearch } from '@agent-panel/domain/core';
import { parseDigits } from 'libphonenumber-js';

const HIDDEN = '…';
/** The shortest phone number, without its prefix. */
const LINE_DIGITS = 7;

const WORD = /[\p{L}\p{M}]+/gu;
const EMAIL = /[^\s@]+@[^\s@]+/gu;
const NUMBER = /\+?\p{Nd}[\p{Nd}\s().-]*\p{Nd}/gu;
/** Arabic writes "and", "so", "with", "to" and "like" onto the next word. */
const JOINED_LETTERS = /^[وف]?[بلك]?$/;

/** Parts of a name that point at nobody, folded. */
// prettier-ignore
const COMMON_PARTS = new Set([
  'mr', 'mrs', 'ms', 'miss', 'dr', 'al', 'el', 'bin', 'bint', 'ibn', 'abu', 'de', 'da', 'van',
  'the', 'and', 'of', 'client', 'buyer', 'tenant', 'caller', 'investor',
  'بن', 'بنت', 'ابو', 'السيد', 'السيده',
]);

/** A viewing's feedback as its owner may read it: without any part of the client's name, their phone, or any email. */
export function hideClient(text: string, client: { name: string; phone: string }): string {
  const parts = (foldForSearch(client.name).match(WORD) ?? []).filter(
    (part) => part.length > 1 && !COMMON_PARTS.has(part),
  );
  const isName = (word: string): boolean =>
    parts.some((part) => word.endsWith(part) && JOINED_LETTERS.test(word.slice(0, -part.length)));
  const line = parseDigits(client.phone).slice(-LINE_DIGITS);

  return text
    .replace(EMAIL, HIDDEN)
    .replace(NUMBER, (number) => (line && parseDigits(number).includes(line) ? HIDDEN : number))
    .replace(WORD, (word) => (isName(foldForSearch(word)) ? HIDDEN : word));
}
