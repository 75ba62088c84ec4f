import { foldForSearch } from '@agent-panel/domain/core';
import type { LeadDetails } from '@agent-panel/validation/leads';
import type { ListingRow } from '../listings';
import type { InquiriesTable } from './inquiries-table';
import { phoneSpellings } from './phone-search';

type ContactColumn = 'name' | 'email' | 'phone' | 'searchName' | 'searchPhone' | 'searchText';

type ListingColumn =
  'propertyId' | 'projectId' | 'propertyName' | 'propertyImageURL' | 'searchProperty';

export function contactColumns(
  { name, phone, email }: LeadDetails,
  message: string,
): Pick<InquiriesTable, ContactColumn> {
  return {
    name,
    email: email ?? '',
    phone: phone ?? '',
    searchName: foldForSearch(name),
    searchPhone: phone ? phoneSpellings(phone) : '',
    searchText: [name, email ?? '', message].map(foldForSearch).join('\n'),
  };
}

export function listingColumns(
  listing: ListingRow | undefined,
): Pick<InquiriesTable, ListingColumn> {
  return {
    propertyId: listing?.id ?? null,
    projectId: listing?.projectId ?? null,
    propertyName: listing?.name ?? '',
    propertyImageURL: listing?.mainImageURL ?? null,
    searchProperty: listing ? `${listing.searchName}\n${listing.searchReference}` : '',
  };
}
