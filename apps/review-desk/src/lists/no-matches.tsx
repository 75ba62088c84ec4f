import { EmptyState } from '@agent-panel/ui/core';
import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParam } from './use-search-param';

export function NoMatches(): ReactNode {
  const { t } = useTranslation();
  const [text, search] = useSearchParam();
  return (
    <EmptyState icon={<SearchOutlined />} title={t('Nothing here matches “{{text}}”', { text })}>
      <Button onClick={() => search('')}>{t('Clear Search')}</Button>
    </EmptyState>
  );
}
