import type { Page } from '@agent-panel/validation/core';
import { Pagination } from 'antd';
import { memo, useCallback, useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsNarrow } from './use-media-query';

interface Props {
  page: Page<unknown>;
  simple?: boolean;
  /** It is the page before, shown while the next is read. It would step back again and again. */
  isStale?: boolean;
  /** Takes a page counted from 0. `replace` is set when the pager itself steps back into range. */
  onChange(page: number, options?: { replace: boolean }): void;
}

// A list renders twice before its next page has come.
const SteadyPagination = memo(Pagination);
const READ_ONLY = { readOnly: true };

export function Pager({ page, simple = false, isStale = false, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const isNarrow = useIsNarrow();
  const lastPage = Math.max(page.totalPages - 1, 0);
  const isPastTheEnd = !isStale && page.number > lastPage;

  useEffect(() => {
    if (isPastTheEnd) onChange(lastPage, { replace: true });
  }, [isPastTheEnd, lastPage, onChange]);

  const turnTo = useCallback((shown: number) => onChange(shown - 1), [onChange]);
  if (page.totalPages <= 1) return null;
  return (
    <nav aria-label={t('Pages')} style={{ marginBlockStart: 'var(--ant-margin-lg)' }}>
      <SteadyPagination
        align="center"
        current={page.number + 1}
        pageSize={page.size}
        total={page.totalElements}
        simple={simple && READ_ONLY}
        showLessItems={isNarrow}
        showSizeChanger={false}
        onChange={turnTo}
      />
    </nav>
  );
}
