import { foldForSearch, searchableName } from '@agent-panel/domain/core';
import type { PrivateDetails, PrivateDetailsInput } from '@agent-panel/validation/deals';
import { flag, type Flag } from '../../platform/database/tables';
import { phoneSpellings } from '../people';

/** Apart from `listings`, so that no answer, export, event or feed that is made from a listing's row can hold them. */
export interface PrivateDetailsTable extends Omit<PrivateDetails, 'isExclusive'> {
  listingId: number;
  isExclusive: Flag | null;
  /** The owner, the unit and the keys, folded. */
  searchText: string;
  /** The import that last changed them, until anything else does. */
  importId: number | null;
  /** JSON: this row before that import. Null if there was none. */
  beforeImport: string | null;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    privateDetails: PrivateDetailsTable;
  }
}

const NO_DETAILS: PrivateDetails = {
  ownerName: null,
  ownerPhone: null,
  ownerEmail: null,
  unitNumber: null,
  keys: null,
  occupancy: null,
  tenancyEnd: null,
  currentRent: null,
  indexRent: null,
  agreementExpiry: null,
  isExclusive: null,
  hiddenPrice: null,
  titleDeedNumber: null,
  formANumber: null,
  serviceCharge: null,
  privateNotes: null,
};

const FIELDS = Object.keys(NO_DETAILS) as (keyof PrivateDetails)[];

export function detailsOf(row: PrivateDetailsTable | undefined): PrivateDetails {
  if (!row) return NO_DETAILS;
  const values = Object.fromEntries(FIELDS.map((name) => [name, row[name]]));
  return {
    ...NO_DETAILS,
    ...values,
    isExclusive: row.isExclusive === null ? null : row.isExclusive === 1,
  };
}

/** The row as it is after a change by hand. */
export function changedRow(
  listingId: number,
  before: PrivateDetailsTable | undefined,
  change: PrivateDetailsInput,
): PrivateDetailsTable {
  const given = Object.entries(change).filter(([, value]) => value !== undefined);
  const details: PrivateDetails = { ...detailsOf(before), ...Object.fromEntries(given) };
  const { ownerName, ownerPhone, ownerEmail, unitNumber, keys, isExclusive } = details;
  const searched = [
    ownerName && searchableName(ownerName),
    ownerPhone && phoneSpellings(ownerPhone),
    ownerEmail,
    unitNumber,
    keys,
  ];
  return {
    ...details,
    listingId,
    isExclusive: isExclusive === null ? null : flag(isExclusive),
    searchText: searched.flatMap((text) => (text ? foldForSearch(text) : [])).join('\n'),
    importId: null,
    beforeImport: null,
    createdAt: before?.createdAt ?? new Date().toISOString(),
  };
}
