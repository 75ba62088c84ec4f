import { foldForSearch } from '@agent-panel/domain/core';
import { unitKind, type ReviewState } from '@agent-panel/domain/listings';
import {
  homeValues,
  type HomeField,
  type HomeValues,
  type ListingContent,
} from '@agent-panel/validation/listings';
import { inheritedColumns, type ProjectRow } from '../projects';
import { advertColumns } from './advert-columns';
import { estateContent } from '../estates';
import { mergeHighlights } from './listing-highlights';
import type { ReferenceColumns } from './listing-references';
import type { ListingRow, ListingsTable, PendingEditColumns } from './listings-table';

type ServerColumns =
  | 'id'
  | 'agentId'
  | 'agencyId'
  | 'firmId'
  | 'projectId'
  | 'viewCount'
  | 'version'
  | 'createdAt'
  | 'updatedAt'
  | 'requestKey'
  | 'importId'
  | 'importRow'
  | 'untouchedSinceImport'
  | keyof ReferenceColumns
  | keyof PendingEditColumns
  | keyof ReviewState;

/** What an agent writes. The server owns the other columns. A `clearable` field that is left out stays as it is. */
export type ContentColumns = Omit<ListingsTable, ServerColumns | HomeField> & Partial<HomeValues>;

const SEARCHED = ['nameAr', 'tower', 'subCommunity'] as const;

/** What is left out stays as it was saved. */
export function searchHomeOf(sent: Partial<HomeValues>, saved?: HomeValues): string | null {
  const texts = SEARCHED.flatMap((name) => (sent[name] === undefined ? saved : sent)?.[name] ?? []);
  return texts.map(foldForSearch).join('\n') || null;
}

export function contentColumns(
  input: ListingContent,
  project: ProjectRow | null,
  saved?: ListingRow,
): ContentColumns {
  const saleTypeId = input.saleType?.id ?? (project && unitKind(project).saleTypeId);
  return {
    ...estateContent(input),
    ...advertColumns(input, saleTypeId, saved),
    ...homeValues(input),
    searchAddress: foldForSearch(input.address),
    searchHome: searchHomeOf(input, saved),
    offeringTypeId: input.offeringType?.id ?? null,
    saleTypeId,
    paymentPlans: JSON.stringify(input.paymentPlans),
    highlights: mergeHighlights(input, saved?.highlights, project?.highlights),
    ...(project && inheritedColumns(project)),
  };
}
