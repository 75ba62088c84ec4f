import { failureOf } from '@agent-panel/api-client';
import type { InvitationAnswer } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { DecisionButton, toast, useConfirm } from '@agent-panel/ui/core';
import type { Invitation } from '@agent-panel/validation/agents';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAnswerInvitationMutation, useOwnAgencyQuery } from './invitations-api';

const ALERT_SECONDS = 5;

export function AnswerButtons({ invitation }: { invitation: Invitation }): ReactNode {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const { events } = useHost();
  const [sendAnswer, { isLoading }] = useAnswerInvitationMutation();
  const own = useOwnAgencyQuery(undefined, { refetchOnMountOrArgChange: false });
  const { id, name, isActive } = invitation.agency;

  async function answer(status: InvitationAnswer): Promise<void> {
    const { error } = await sendAnswer({ relationshipId: invitation.id, status });
    if (error) {
      const failure = failureOf(error);
      const text = failure.status
        ? t('Failed to update request status: {{cause}}', { cause: t(failure.message) })
        : t('An error occurred while updating request');
      return toast.error(text, ALERT_SECONDS);
    }
    if (status === 'REJECTED')
      return toast.success(t('Request rejected successfully'), ALERT_SECONDS);
    toast.success(t('Request accepted successfully'), ALERT_SECONDS);
    events.emit('profile.changed');
    events.emit('listings.changed');
  }

  function confirmAccepting(): void {
    const present = own.data && own.data.id !== id ? own.data.name : null;
    void confirm(
      {
        title: t('Join {{name}}?', { name }),
        content: present
          ? t(
              'You can belong to one agency at a time. You will leave {{present}}, which keeps the listings and leads that it owns. Your own listings and new inquiries will move to {{name}}.',
              { present, name },
            )
          : t(
              'Your listings will be linked to {{name}} and no other agency, and it will see new leads about them. They stay yours, but the firm can keep the listings and leads that you make while you are in it.',
              { name },
            ),
        okText: t('Accept and Join'),
      },
      () => answer('ACCEPTED'),
    );
  }

  if (invitation.status !== 'PENDING') return null;
  return (
    <>
      <DecisionButton danger disabled={isLoading} onClick={() => answer('REJECTED')}>
        {t('Reject')}
      </DecisionButton>
      <DecisionButton
        type="primary"
        disabled={isLoading || own.isFetching || !isActive}
        onClick={confirmAccepting}
      >
        {t('Accept')}
      </DecisionButton>
    </>
  );
}
