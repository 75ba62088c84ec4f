import type { Page } from '@agent-panel/validation/core';
import { Pagination } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsNarrow } from './use-media-query';

interface Props {
  page: Page<unknown>;
  simple?: boolean;
  /** Takes a page counted from 0. `replace` is set when the pager itself steps back into range. */
  onChange(page: number, options?: { replace: boolean }): void;
}

export function Pager({ page, simple = false, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const isNarrow = useIsNarrow();
  const lastPage = Math.max(page.totalPages - 1, 0);
  const isPastTheEnd = page.number > lastPage;

  useEffect(() => {
    if (isPastTheEnd) onChange(lastPage, { replace: true });
  }, [isPastTheEnd, lastPage, onChange]);

  if (page.totalPages <= 1) return null;
  return (
    <nav aria-label={t('Pages')} style={{ marginBlockStart: 'var(--ant-margin-lg)' }}>
      <Pagination
        align="center"
        current={page.number + 1}
        pageSize={page.size}
        total={page.totalElements}
        simple={simple && { readOnly: true }}
        showLessItems={isNarrow}
        showSizeChanger={false}
        onChange={(shown) => onChange(shown - 1)}
      />
    </nav>
  );
}
