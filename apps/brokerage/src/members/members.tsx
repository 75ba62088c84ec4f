import { useHost } from '@agent-panel/remote-kit';
import {
  DecisionButton,
  EmptyState,
  RowList,
  Tag,
  useAction,
  UserAvatar,
} from '@agent-panel/ui/core';
import type { Firm, Member, MemberChange } from '@agent-panel/validation/firms';
import { TeamOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Select, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeMemberMutation } from '../brokerage-api';
import styles from '../brokerage.module.css';
import { useRoleOptions } from '../role-labels';
import { HandOverDialog } from './hand-over-dialog';
import { useMemberFacts } from './use-member-facts';

function MemberRow({ member, onRemove }: { member: Member; onRemove(): void }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useHost();
  const [changeMember, { isLoading }] = useChangeMemberMutation();
  const { id, name, email, isActive, holds } = member;
  const facts = useMemberFacts(id);

  const change = (changes: MemberChange): Promise<boolean> =>
    act(() => changeMember({ id, ...changes }), {
      ask: changes.role !== undefined &&
        member.role === 'manager' && {
          title: t("Take away {{name}}'s role as manager?", { name }),
          content: t(
            "They no longer see the firm's leads and deals. The invitation links that they sent stop working, so those people must be invited again.",
          ),
          okText: t('Change the Role'),
          isDanger: true,
        },
      success: t('Saved'),
      // It may have been the manager's own role.
      onDone: () => changes.role && events.emit('profile.changed'),
    });

  return (
    <li>
      <UserAvatar url={member.profilePicture} size={40} />
      <div className={styles.words}>
        <strong>
          <bdi>{name}</bdi> {!isActive && <Tag>{t('Deactivated')}</Tag>}
        </strong>
        <Flex wrap className={styles.quiet} style={{ columnGap: 'var(--ant-margin)' }}>
          {[email, ...facts].map((fact) => (
            <bdi key={fact}>{fact}</bdi>
          ))}
        </Flex>
        <span className={styles.quiet}>
          {t("The firm's listings: {{listings}}. Its leads: {{leads}}.", { ...holds })}
        </span>
      </div>
      <Flex wrap align="center" gap="middle">
        <label className={styles.switch}>
          <Switch
            checked={member.isOnDuty && isActive && member.role !== 'accountant'}
            disabled={!isActive || member.role === 'accountant'}
            loading={isLoading}
            onChange={(isOnDuty) => change({ isOnDuty })}
          />
          {t('On duty')}
        </label>
        <Select
          aria-label={t('Role of {{name}}', { name })}
          style={{ inlineSize: 130 }}
          value={member.role}
          options={useRoleOptions()}
          onChange={(role) => change({ role })}
        />
        <DecisionButton danger onClick={onRemove}>
          {t('Remove')}
        </DecisionButton>
      </Flex>
    </li>
  );
}

export function Members({ firm }: { firm: Firm }): ReactNode {
  const { t } = useTranslation();
  const [handOver, setHandOver] = useState<{ leaver?: Member }>();
  const { unassigned, unassignedDrafts: drafts, members } = firm;

  return (
    <Flex vertical gap="middle">
      {unassigned.listings + unassigned.leads + drafts > 0 && (
        <Alert
          showIcon
          type="warning"
          title={t('Waiting for an agent')}
          description={[
            t('Listings: {{listings}}. Leads: {{leads}}.', { ...unassigned }),
            ...(drafts > 0 ? [t('Drafts: {{drafts}}.', { drafts })] : []),
          ].join(' ')}
          action={<Button onClick={() => setHandOver({})}>{t('Assign All')}</Button>}
        />
      )}
      {members.length === 0 ? (
        <EmptyState
          icon={<TeamOutlined />}
          title={t('No members yet')}
          description={t('Paste their email addresses under Invite People.')}
        />
      ) : (
        <RowList>
          {members.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              onRemove={() => setHandOver({ leaver: member })}
            />
          ))}
        </RowList>
      )}
      <p className={styles.quiet}>
        {t(
          "Coordinators edit and assign the firm's listings. Managers also see its leads and run it. Those on duty take turns with leads that have no agent.",
        )}
      </p>
      {handOver && (
        <HandOverDialog firm={firm} {...handOver} onClose={() => setHandOver(undefined)} />
      )}
    </Flex>
  );
}
