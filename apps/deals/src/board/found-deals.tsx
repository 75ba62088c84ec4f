import { MAX_SEARCH_LENGTH } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { TodayPanel } from '@agent-panel/ui/core';
import { TrophyOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDealsQuery } from './board-api';
import { stageLabels } from './stage-labels';

const SHOWN = 5;

/** For the header's search. It shows nothing unless a deal is found. */
export function FoundDeals({ query }: { query: string }): ReactNode {
  const { t } = useTranslation();
  const { hasSection, openSection } = useHost().navigation;
  const q = query.trim().slice(0, MAX_SEARCH_LENGTH);
  const deals = useDealsQuery({ q, size: SHOWN }, { skip: !q || !hasSection('deals') });
  if (!q || !(deals.error || deals.data?.totalElements)) return null;
  return (
    <TodayPanel
      title={t('Deals')}
      icon={<TrophyOutlined />}
      query={deals}
      total={deals.data?.totalElements}
      items={deals.data?.content.map(({ id, listingName, clientName, stage, kind }) => ({
        key: id,
        title: listingName,
        detail: clientName,
        when: t(stageLabels(kind)[stage]),
        onOpen: () => openSection('deals', { deal: id }),
      }))}
      onShowAll={() => openSection('deals', { q })}
    />
  );
}
