import { LoadFailure } from '@agent-panel/ui/core';
import { Flex, Modal, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';

/** What a reviewer reads must not change under their eyes, or they would approve a version unseen. */
export const WHILE_READING = { refetchOnFocus: false };

interface Props<Item> {
  query: { currentData?: Item; error?: unknown; refetch(): unknown };
  failure: string;
  notice: ReactNode;
  actions(item: Item): ReactNode;
  children(item: Item): ReactNode;
  onClose(): void;
}

export function ReviewDialog<Item extends { name: string }>(props: Props<Item>): ReactNode {
  const { t } = useTranslation();
  const { query, failure, notice, actions, children, onClose } = props;
  const item = query.error ? undefined : query.currentData;

  function content(): ReactNode {
    if (query.error)
      return <LoadFailure title={failure} error={query.error} onRetry={query.refetch} />;
    return item ? children(item) : <Skeleton active title={false} paragraph={{ rows: 8 }} />;
  }

  return (
    <Modal
      open
      centered
      width={880}
      title={<bdi>{item?.name ?? t('Review')}</bdi>}
      footer={
        <Flex gap="small" justify="end">
          {item && actions(item)}
        </Flex>
      }
      onCancel={onClose}
    >
      <div className={styles.scrolling} role="region" aria-label={t('Details')} tabIndex={0}>
        {notice}
        {content()}
      </div>
    </Modal>
  );
}
