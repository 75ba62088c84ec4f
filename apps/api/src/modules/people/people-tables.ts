import type { Generated } from 'kysely';
import type { Flag } from '../../platform/database/tables';

export interface PeopleTable {
  id: Generated<number>;
  /** The firm whose client they are, or else the agent. Nobody is in two books. */
  bookId: number;
  /** The responsible agent. */
  agentId: number | null;
  name: string;
  /** JSON: `string[]`, as are the next four. */
  phones: string;
  emails: string;
  tags: string;
  /** Under which their leads and listings came. */
  otherNames: string;
  /** Those of their names, phones and emails that were entered by hand, so no parting takes them away. */
  typed: string;
  language: string | null;
  nationality: string | null;
  /** Someone has added or edited them by hand, so undoing an import leaves them. */
  isEdited: Flag;
  /** They were told apart from somebody. Two who were are different people, however alike. */
  isParted: Flag;
  doNotContact: Flag;
  /** Orders the list. It rises with each new record of theirs. */
  latest: number;
  searchName: string;
  /** Their names, phones, emails and tags, folded. */
  searchText: string;
}

/** Each phone and email that a person has had. */
export interface PersonKeysTable {
  personId: number;
  bookId: number;
  /** A phone as it is stored, or an email in lower case. */
  key: string;
  /** No new record joins them by it. An export or an erasure still finds them. */
  isFormer: Flag;
}

/** Who has owned a listing, and when. Its offers, viewings and documents are those of the owner of their time. */
export interface OwnershipsTable {
  id: Generated<number>;
  listingId: number;
  /** Null for an owner with no phone or email, and for one who was erased. */
  personId: number | null;
  /** Empty for the first. */
  since: string;
  until: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    people: PeopleTable;
    personKeys: PersonKeysTable;
    ownerships: OwnershipsTable;
  }
}
