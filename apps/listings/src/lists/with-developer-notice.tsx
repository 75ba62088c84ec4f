import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchListingsQuery } from '../listings-api';
import styles from './reviewed-list.module.css';
import { REVIEW_SECTIONS, tabFilter } from './tab-filter';

/** The overview's cards also count properties that are with a developer. This says where those are. */
export function WithDeveloperNotice({
  tab,
  text,
}: {
  tab: 'pending' | 'rejected';
  text: string;
}): ReactNode {
  const { t } = useTranslation();
  const { openSection } = useHost().navigation;
  const { data } = useSearchListingsQuery({
    search: tabFilter(useSignedIn().id, 'developer', tab, text),
    page: 0,
    size: 1,
  });
  const count = data?.totalElements;
  if (!count) return null;

  const titles = {
    pending: t('{{count}} more are waiting for their developers.', {
      count,
      defaultValue_one: '1 more is waiting for its developer.',
    }),
    rejected: t('{{count}} more were rejected by their developers.', {
      count,
      defaultValue_one: '1 more was rejected by its developer.',
    }),
  };
  return (
    <Alert
      className={styles.notice}
      role="note"
      type="info"
      showIcon
      title={titles[tab]}
      action={
        <Button
          size="small"
          onClick={() => openSection(REVIEW_SECTIONS.developer, { tab, q: text })}
        >
          {t('Show')}
        </Button>
      }
    />
  );
}
