import type { Generated } from 'kysely';

/**
 * What one lead, or one listing's private details, says of a person. A contact is its entries and
 * nothing more, so it is seen by whoever sees those records, and goes when the last of them does.
 */
export interface ContactEntriesTable {
  id: Generated<number>;
  /** The id of the entry that began the contact, which need not exist any more. */
  contactId: number;
  /** The firm that owns the record, or else its agent. No contact spans two. */
  bookId: number;
  /** One of these two is set. */
  inquiryId: number | null;
  listingId: number | null;
  name: string;
  phone: string | null;
  email: string | null;
  searchName: string;
  searchEmail: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    contactEntries: ContactEntriesTable;
  }
}

export type Entry = Pick<
  ContactEntriesTable,
  'bookId' | 'inquiryId' | 'listingId' | 'name' | 'phone' | 'email'
>;
