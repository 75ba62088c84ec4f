import { firmWhere, foldForSearch, ROLE } from '@agent-panel/domain/core';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import type { Condition } from '../../platform/search/filter-to-sql';
import {
  allOf,
  areRare,
  containsWords,
  wordsOf,
  type WordIndex,
} from '../../platform/search/word-search';
import { LISTING_WORDS, assignedTo } from '../listings';
import { phoneFragment } from '../people';
import type { InquiryOwner } from './inquiry-scope';

const IN_WORDS: WordIndex = {
  table: 'inquiries',
  columns: ['searchText', 'searchProperty', 'searchNotes'],
};
const IN_ALL_BUT_NOTES: WordIndex = {
  table: 'inquiries',
  columns: ['searchText', 'searchProperty'],
};
const IN_PHONE: WordIndex = { table: 'inquiries', columns: ['searchPhone'] };
const IN_LISTING: WordIndex = { ...LISTING_WORDS, columns: ['searchName', 'searchReference'] };

/** Beside other words, a shorter number is a unit's or a price. */
const PHONE_DIGITS = 7;

/** Whether a manager's search should start from the leads that match, and not from the firm's. */
export async function isRareInFirm(
  db: Db,
  owner: InquiryOwner,
  text?: string | null,
): Promise<boolean> {
  if (!text || firmWhere(owner, 'manage-firm') === null) return false;
  const phone = phoneFragment(text);
  return phone ? areRare(db, IN_PHONE, [phone]) : areRare(db, IN_WORDS, wordsOf(text));
}

/** Whether a lead has what was typed in its contact, message, notes or listing. */
export function mentions(db: Db, owner: InquiryOwner, text: string, isRare = false): Condition {
  const { id, roleId } = owner;
  const managesFirm = firmWhere(owner, 'manage-firm') !== null;
  const scope = isRare ? 'rare' : roleId === ROLE.admin ? 'site' : 'owner';
  const has = (index: WordIndex, words: string[]): Condition =>
    containsWords(db, index, words, scope);
  // A search must not tell what a note says to someone who cannot read it.
  const hasWords = (words: string[]): Condition =>
    has(roleId === ROLE.developer ? IN_ALL_BUT_NOTES : IN_WORDS, words);
  const asPhone = (typed: string): Condition =>
    sql`(${has(IN_PHONE, [phoneFragment(typed) ?? typed])} or ${hasWords([foldForSearch(typed)])})`;

  // A phone number alone is typed with spaces, so it is looked for whole.
  if (phoneFragment(text)) return asPhone(text);

  const words = wordsOf(text);
  const phones = words.filter((word) => (phoneFragment(word) ?? '').length >= PHONE_DIGITS);
  const others = words.filter((word) => !phones.includes(word));
  const inLead = allOf([hasWords(others), ...phones.map(asPhone)]);

  // A lead keeps the name that its listing had, which may have changed since.
  const inListing =
    roleId === ROLE.agent && !managesFirm
      ? allOf([assignedTo(id), containsWords(db, IN_LISTING, words, 'owner')])
      : containsWords(db, IN_LISTING, words, 'site');
  const ofListing = sql`inquiries."propertyId" in (select listings.id from listings where ${inListing})`;
  return isRare
    ? sql`inquiries.id in (select id from inquiries where ${inLead} union all select id from inquiries where ${ofListing})`
    : sql`(${inLead} or ${ofListing})`;
}
