import { allOf, equals } from '@agent-panel/api-client';
import type { ListingSort } from '@agent-panel/domain/listings';
import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { TodayPanel, type TodayItem } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import { useState, type ReactNode } from 'react';
import { useSearchListingsQuery } from '../listings-api';
import { REVIEW_SECTIONS } from '../lists/tab-filter';

const FIRST_FEW = 5;
const LONGEST_LIST = 50;

interface Props {
  title: string;
  icon: ReactNode;
  emptyText: string;
  filter: string;
  sort: ListingSort;
  /** Where the whole list is, when it is too long for a panel. */
  listParams: Record<string, string>;
  describe(listing: Listing): Pick<TodayItem, 'detail' | 'when' | 'isUrgent'>;
}

/** The agent's listings that match a filter. Each opens in its edit form. */
export function ListingPanel({ filter, sort, listParams, describe, ...panel }: Props): ReactNode {
  const { openSection } = useHost().navigation;
  const [size, setSize] = useState(FIRST_FEW);
  const search = allOf(equals('agentId', useSignedIn().id), filter);
  const query = useSearchListingsQuery({ search, sort, page: 0, size });
  const total = query.data?.totalElements ?? 0;

  const items = query.data?.content.map((listing): TodayItem => {
    const reviewer = listing.developerApprovalStatus === 'APPROVED' ? 'admin' : 'developer';
    return {
      key: listing.id,
      title: listing.name,
      ...describe(listing),
      onOpen: () => openSection(REVIEW_SECTIONS[reviewer], { ...listParams, edit: listing.id }),
    };
  });

  // They are spread over several tabs, so the panel itself is the one place that lists them all.
  const showAll = (): void =>
    total <= LONGEST_LIST ? setSize(LONGEST_LIST) : openSection(REVIEW_SECTIONS.admin, listParams);

  return <TodayPanel {...panel} query={query} items={items} total={total} onShowAll={showAll} />;
}
