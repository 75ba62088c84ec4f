import { failureOf } from '@agent-panel/api-client';
import {
  DecisionButton,
  EmptyState,
  Loaded,
  RowList,
  Tag,
  toast,
  useAction,
  useFormat,
} from '@agent-panel/ui/core';
import type { SentInvitation } from '@agent-panel/validation/firms';
import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInvitationsQuery, useWithdrawInvitationMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { ROLE_LABELS } from '../role-labels';
import { useInvite } from './use-invite';

const STATES: Record<SentInvitation['state'], { label: string; color: string }> = {
  waiting: { label: 'Waiting', color: 'processing' },
  expired: { label: 'Expired', color: 'warning' },
  declined: { label: 'Declined', color: 'error' },
};

const UNDELIVERED = { label: 'Email not delivered', color: 'error' };

function InvitationRow({ invitation }: { invitation: SentInvitation }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const invite = useInvite();
  const [withdraw] = useWithdrawInvitationMutation();
  const { email, role, state, hasAccount, sentAt } = invitation;
  const { label, color } = invitation.isUndelivered ? UNDELIVERED : STATES[state];
  const inviteAgain = (): Promise<void> =>
    invite({ emails: email, role }).catch((error) => toast.error(t(failureOf(error).message)));

  return (
    <li>
      <div className={styles.words}>
        <strong>{email}</strong>
        <span className={styles.quiet}>{`${t(ROLE_LABELS[role])} · ${format.date(sentAt)}`}</span>
      </div>
      <Tag color={color}>{t(label)}</Tag>
      <Flex gap="small">
        {!(hasAccount && state === 'waiting') && (
          <DecisionButton onClick={inviteAgain}>{t('Invite Again')}</DecisionButton>
        )}
        {!(hasAccount && state === 'declined') && (
          <DecisionButton
            danger
            onClick={() => act(() => withdraw(invitation), { success: t('Invitation withdrawn') })}
          >
            {t('Withdraw')}
          </DecisionButton>
        )}
      </Flex>
    </li>
  );
}

export function SentInvitations(): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded<SentInvitation[]> query={useInvitationsQuery(undefined)}>
      {(invitations) =>
        invitations.length === 0 ? (
          <EmptyState
            title={t('No invitation is open')}
            description={t('Paste their email addresses under Invite People.')}
          />
        ) : (
          <RowList>
            {invitations.map((invitation) => (
              <InvitationRow
                key={`${invitation.hasAccount} ${invitation.id}`}
                invitation={invitation}
              />
            ))}
          </RowList>
        )
      }
    </Loaded>
  );
}
