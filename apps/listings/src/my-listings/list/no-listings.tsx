import { useHost } from '@agent-panel/remote-kit';
import { EmptyState } from '@agent-panel/ui/core';
import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_FILTERS, useListParams } from '../finding/use-list-params';
import { useSide } from '../firm/use-side';

const ADDING = 'add-property';

export function NoListings({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const { t } = useTranslation();
  const { hasSection, openSection } = useHost().navigation;
  const { isFirm } = useSide();
  const { change } = useListParams();
  return isFiltered ? (
    <EmptyState
      icon={<SearchOutlined />}
      title={
        isFirm ? t("None of the firm's properties matches") : t('None of your properties matches')
      }
    >
      <Button onClick={() => change({ ...NO_FILTERS, q: undefined, agentId: undefined })}>
        {t('Clear the search and filters')}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      title={isFirm ? t('The firm has no properties yet') : t('You have no properties yet')}
    >
      {hasSection(ADDING) && (
        <Button type="primary" onClick={() => openSection(ADDING)}>
          {t('Add New Property')}
        </Button>
      )}
    </EmptyState>
  );
}
