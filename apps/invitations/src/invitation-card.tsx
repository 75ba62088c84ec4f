import type { Invitation } from '@agent-panel/validation/agents';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AgencyHeading } from './agency-heading';
import { usePropertyCount } from './agency-properties';
import { AnswerButtons } from './answer-buttons';
import styles from './invitations.module.css';

export function InvitationCard({
  invitation,
  onView,
}: {
  invitation: Invitation;
  onView(): void;
}): ReactNode {
  const { t } = useTranslation();
  const count = usePropertyCount(invitation.agency.id);
  return (
    <article className={styles.card} aria-label={invitation.agency.name}>
      <AgencyHeading invitation={invitation}>
        {count !== undefined && (
          <li>{t('{{count}} Properties', { count, defaultValue_one: '1 Property' })}</li>
        )}
      </AgencyHeading>
      <Flex wrap gap="small">
        <Button onClick={onView}>{t('View')}</Button>
        <AnswerButtons invitation={invitation} />
      </Flex>
    </article>
  );
}
