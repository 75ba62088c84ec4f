import { EmptyState, PagedList, useFormat, usePageParam } from '@agent-panel/ui/core';
import type { SentInvitation, TeamMember } from '@agent-panel/validation/agents';
import { TeamOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { PersonRow } from '../lists/person-row';
import { useSentInvitationsQuery, useTeamQuery } from './team-api';

export function TeamMembers(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [page, setPage] = usePageParam();

  const row = (member: TeamMember): ReactNode => (
    <PersonRow
      key={member.id}
      person={member}
      tag={t('{{count}} public properties', {
        count: member.publicListings,
        defaultValue_one: '1 public property',
      })}
      details={[
        member.mobile,
        member.brn && t('BRN {{number}}', { number: member.brn }),
        member.joinDate && t('Joined {{date}}', { date: format.date(member.joinDate) }),
      ]}
    />
  );

  return (
    <PagedList<TeamMember>
      query={useTeamQuery(page)}
      failure={t('Failed to fetch the team')}
      empty={
        <EmptyState
          icon={<TeamOutlined />}
          title={t('No agents yet')}
          description={t('An agent appears here once they accept your invitation.')}
        />
      }
      onPage={setPage}
    >
      {(members) => <ul className={styles.rows}>{members.map(row)}</ul>}
    </PagedList>
  );
}

export function PendingInvitations(): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [page, setPage] = usePageParam();

  const row = (invitation: SentInvitation): ReactNode => (
    <PersonRow
      key={invitation.id}
      person={invitation}
      details={[t('Invited {{date}}', { date: format.date(invitation.requestDate) })]}
    />
  );

  return (
    <PagedList<SentInvitation>
      query={useSentInvitationsQuery(page)}
      failure={t('Failed to fetch invitations')}
      empty={<EmptyState title={t('No invitation is waiting for an answer')} />}
      onPage={setPage}
    >
      {(invitations) => <ul className={styles.rows}>{invitations.map(row)}</ul>}
    </PagedList>
  );
}
