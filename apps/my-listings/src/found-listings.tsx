import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { useBriefFormat } from '@agent-panel/ui/listings';
import { HomeOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useOwnListingsQuery } from './my-listings-api';

const SHOWN = 4;

function Found({ q, section, title }: { q: string; section: string; title: string }): ReactNode {
  const { t } = useTranslation();
  const brief = useBriefFormat();
  const { openSection } = useHost().navigation;
  const query = useOwnListingsQuery({ q, size: SHOWN, isFirm: section === 'firm-stock' });
  const found = query.currentData;
  return (
    <TodayPanel
      title={title}
      icon={<HomeOutlined />}
      query={{ ...query, data: found }}
      total={found?.totalElements}
      emptyText={t('No properties found')}
      items={found?.content.map((listing) => ({
        key: listing.id,
        title: listing.name,
        detail: `${listing.reference} · ${listing.address}`,
        when: brief.price(listing),
        onOpen: () => openSection(section, { q: listing.reference }),
      }))}
      onShowAll={() => openSection(section, { q })}
    />
  );
}

/** For the header's search. */
export function FoundListings({ query }: { query: string }): ReactNode {
  const { t } = useTranslation();
  const { hasSection } = useHost().navigation;
  return Object.entries({ 'my-listings': t('My Listings'), 'firm-stock': t("Firm's Stock") })
    .filter(([section]) => hasSection(section))
    .map(([section, title]) => <Found key={section} q={query} section={section} title={title} />);
}
