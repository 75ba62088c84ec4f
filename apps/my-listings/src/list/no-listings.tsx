import { useHost } from '@agent-panel/remote-kit';
import { EmptyState } from '@agent-panel/ui/core';
import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NO_FILTERS, useListParams } from '../finding/use-list-params';

const ADDING = 'add-property';

export function NoListings({ isFiltered }: { isFiltered: boolean }): ReactNode {
  const { t } = useTranslation();
  const { hasSection, openSection } = useHost().navigation;
  const { change } = useListParams();
  return isFiltered ? (
    <EmptyState icon={<SearchOutlined />} title={t('None of your properties matches')}>
      <Button onClick={() => change({ ...NO_FILTERS, q: undefined })}>
        {t('Clear the search and filters')}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState title={t('You have no properties yet')}>
      {hasSection(ADDING) && (
        <Button type="primary" onClick={() => openSection(ADDING)}>
          {t('Add New Property')}
        </Button>
      )}
    </EmptyState>
  );
}
