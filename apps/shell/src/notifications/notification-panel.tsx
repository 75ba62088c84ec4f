import { EmptyState, LoadFailure, useFormat } from '@agent-panel/ui/core';
import type { AgentNotification } from '@agent-panel/validation/core';
import { BellOutlined } from '@ant-design/icons';
import { Button, Flex, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMarkAllReadMutation } from '../workspace/shell-api';
import styles from './notification-bell.module.css';
import type { Notifications } from './use-notifications';

/** An unread lead comes first, whatever has arrived since. */
const rank = ({ kind, isRead }: AgentNotification): number =>
  kind === 'inquiry' && !isRead ? 0 : 1;

export function NotificationPanel({
  feed,
  error,
  retry,
  open,
  children,
}: Notifications & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [markAllRead] = useMarkAllReadMutation();
  const newest = feed?.latest[0];

  function list(): ReactNode {
    if (error)
      return (
        <LoadFailure title={t('Notifications could not be loaded')} error={error} onRetry={retry} />
      );
    if (!feed) return <Skeleton active title={false} />;
    if (!newest)
      return (
        <EmptyState
          icon={<BellOutlined />}
          title={t('Nothing yet')}
          description={t('Reviews, leads and invitations that concern you appear here.')}
        />
      );
    return (
      <ul className={styles.list}>
        {feed.latest
          .toSorted((a, b) => rank(a) - rank(b))
          .map((notification) => (
            <li key={notification.id}>
              <button
                type="button"
                className={`${styles.item} ${notification.isRead ? '' : styles.unread}`}
                onClick={() => open(notification)}
              >
                <span className={styles.title}>{notification.title}</span>
                {notification.detail && <bdi>{notification.detail}</bdi>}
                <span className={styles.muted}>
                  {format.dateTime(notification.createdAt)}
                  {!notification.isRead && ` · ${t('Unread')}`}
                </span>
              </button>
            </li>
          ))}
      </ul>
    );
  }

  return (
    <section className={styles.panel} aria-label={t('Notifications')}>
      <Flex align="center" justify="space-between">
        <strong>{t('Notifications')}</strong>
        {newest && feed.unread > 0 && (
          <Button type="link" size="small" onClick={() => markAllRead(newest.id)}>
            {t('Mark all as read')}
          </Button>
        )}
      </Flex>
      {children}
      {list()}
    </section>
  );
}
