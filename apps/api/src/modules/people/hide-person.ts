import { joinedName } from '@agent-panel/domain/core';
import { parseDigits } from 'libphonenumber-js';
import type { Db } from '../../platform/database/tables';
import { addressesIn, isAmong, personOf, type Mention } from './person-store';

const HIDDEN = '…';
/** The shortest phone number, without its prefix. */
const LINE_DIGITS = 7;

const WORD = /[\p{L}\p{M}]+/gu;
const EMAIL = /[^\s@<(:,;]+@[^\s@]*[\p{L}\p{N}]/gu;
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

/** All that somebody can be known by. */
export interface Aliases {
  names: string[];
  /** Phones and emails. */
  addresses: string[];
}

/** The text without any part of their names, their phones or their emails. */
export function hidePerson(text: string, { names, addresses }: Aliases): string {
  const parts = (names.join(' ').match(WORD) ?? [])
    .map(joinedName)
    .filter((part) => part.length > 1 && !COMMON_PARTS.has(part));
  const isName = (word: string): boolean =>
    parts.some((part) => word.endsWith(part) && JOINED_LETTERS.test(word.slice(0, -part.length)));
  const lines = addresses
    .filter((address) => !address.includes('@'))
    .map((phone) => parseDigits(phone).slice(-LINE_DIGITS));
  const isPhone = (number: string): boolean =>
    lines.some((line) => parseDigits(number).includes(line));

  return text
    .replace(EMAIL, (email) => (isAmong(addresses, email) ? HIDDEN : email))
    .replace(NUMBER, (number) => (isPhone(number) ? HIDDEN : number))
    .replace(WORD, (word) => (isName(joinedName(word)) ? HIDDEN : word));
}

/** A viewing's feedback as its owner may read it: without the client, or any email. */
export const hideClient = (text: string, client: Aliases): string =>
  hidePerson(text.replace(EMAIL, HIDDEN), client);

/** What a lead says of its client, and what else is known of them. */
export async function aliasesOf(
  db: Db,
  lead: Mention & { personId: number | null },
): Promise<Aliases> {
  const rows = await db.selectFrom('people').selectAll().where('id', '=', lead.personId).execute();
  const people = rows.map(personOf);
  return {
    names: [lead.name, ...people.flatMap(({ name, otherNames }) => [name, ...otherNames])],
    addresses: [
      ...addressesIn(lead),
      ...people.flatMap(({ phones, emails }) => [...phones, ...emails]),
    ],
  };
}
