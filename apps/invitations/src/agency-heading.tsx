import { useFormat, UserAvatar } from '@agent-panel/ui/core';
import type { Invitation } from '@agent-panel/validation/agents';
import { Badge, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from './invitation-status';
import styles from './invitations.module.css';

/** `children` are further facts, as list items. */
export function AgencyHeading({
  invitation,
  children,
}: {
  invitation: Invitation;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { agency, status, requestDate, joinDate, leftDate } = invitation;
  return (
    <div className={styles.heading}>
      <Badge
        dot
        status={agency.isActive ? 'success' : 'default'}
        offset={[-8, 48]}
        title={agency.isActive ? t('Active') : t('Inactive')}
        classNames={{ indicator: styles.dot }}
      >
        <UserAvatar url={agency.profileImageURL} size={56} />
      </Badge>
      <div>
        <Flex wrap align="center" gap="small">
          <h2 className={styles.name}>
            <bdi>{agency.name}</bdi>
          </h2>
          <StatusBadge status={status} />
        </Flex>
        <bdi>{agency.address}</bdi>
        <ul className={`${styles.facts} ${styles.quiet}`}>
          <li>{t('Requested {{date}}', { date: format.date(requestDate) })}</li>
          {joinDate && <li>{t('Joined {{date}}', { date: format.date(joinDate) })}</li>}
          {leftDate && <li>{t('Left {{date}}', { date: format.date(leftDate) })}</li>}
          {children}
        </ul>
        {status === 'PENDING' && !agency.isActive && (
          <Typography.Text type="warning">
            {t('This agency has been deactivated, so you cannot join it.')}
          </Typography.Text>
        )}
      </div>
    </div>
  );
}
