import { foldForSearch, searchableName } from '@agent-panel/domain/core';
import type { Selectable } from 'kysely';
import type { ListingRow } from '../listings';
import { phoneSpellings, type Mention } from '../people';
import type { InquiriesTable } from './inquiries-table';

type ContactColumn = 'name' | 'email' | 'phone' | 'searchName' | 'searchPhone' | 'searchText';

type ListingColumn =
  | 'propertyId'
  | 'projectId'
  | 'aboutProjectId'
  | 'propertyName'
  | 'propertyImageURL'
  | 'searchProperty';

export function contactColumns(
  { name, phone, email }: Mention,
  message: string,
): Pick<InquiriesTable, ContactColumn> {
  return {
    name,
    email: email ?? '',
    phone: phone ?? '',
    searchName: foldForSearch(name),
    searchPhone: phone ? phoneSpellings(phone) : '',
    searchText: [searchableName(name), ...[email ?? '', message].map(foldForSearch)].join('\n'),
  };
}

export function listingColumns(
  listing: ListingRow | undefined,
): Pick<Selectable<InquiriesTable>, ListingColumn> {
  return {
    propertyId: listing?.id ?? null,
    projectId: listing?.projectId ?? null,
    aboutProjectId: null,
    propertyName: listing?.name ?? '',
    propertyImageURL: listing?.mainImageURL ?? null,
    searchProperty: listing ? `${listing.searchName}\n${listing.searchReference}` : '',
  };
}
