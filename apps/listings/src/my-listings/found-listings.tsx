import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { useBriefFormat } from '@agent-panel/ui/listings';
import { HomeOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSide } from './firm/use-side';
import { useOwnListingsQuery } from './my-listings-api';

const SHOWN = 4;

function Found({ q, isFirm }: { q: string; isFirm: boolean }): ReactNode {
  const { t } = useTranslation();
  const brief = useBriefFormat();
  const { openSection } = useHost().navigation;
  const query = useOwnListingsQuery({ q, size: SHOWN, isFirm });
  const found = query.currentData;
  const open = (text: string): void =>
    openSection('my-listings', { q: text, of: isFirm ? 'firm' : undefined });
  return (
    <TodayPanel
      title={isFirm ? t("Firm's Stock") : t('My Listings')}
      icon={<HomeOutlined />}
      query={{ ...query, data: found }}
      total={found?.totalElements}
      emptyText={t('No properties found')}
      items={found?.content.map((listing) => ({
        key: listing.id,
        title: listing.name,
        detail: `${listing.reference} · ${listing.address}`,
        when: brief.price(listing),
        onOpen: () => open(listing.reference),
      }))}
      onShowAll={() => open(q)}
    />
  );
}

/** For the header's search. */
export function FoundListings({ query }: { query: string }): ReactNode {
  const { hasOwn, seesFirm } = useSide();
  return (
    <>
      {hasOwn && <Found q={query} isFirm={false} />}
      {seesFirm && <Found q={query} isFirm />}
    </>
  );
}
