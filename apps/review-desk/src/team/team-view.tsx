import { useHost } from '@agent-panel/remote-kit';
import { focusOnOpen, FormDialog, PageHeader } from '@agent-panel/ui/core';
import { UserAddOutlined } from '@ant-design/icons';
import { Button, Form, Input, Tabs } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInviteMutation } from './team-api';
import { PendingInvitations, TeamMembers } from './team-lists';

export function TeamView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [invite] = useInviteMutation();
  const [isInviting, setIsInviting] = useState(false);
  const tab = params['tab'] === 'invited' ? 'invited' : 'agents';
  const showTab = (key: string): void => setParams({ tab: key, page: undefined });

  async function send(agent: { email: string }): Promise<void> {
    await invite(agent).unwrap();
    showTab('invited');
  }

  return (
    <>
      <PageHeader
        title={t('Team')}
        description={t("Your agents list under your name, and you see their clients' inquiries.")}
      >
        <Button
          type="primary"
          icon={<UserAddOutlined aria-hidden />}
          onClick={() => setIsInviting(true)}
        >
          {t('Invite Agent')}
        </Button>
      </PageHeader>
      <Tabs
        activeKey={tab}
        items={[
          { key: 'agents', label: t('Agents'), children: tab === 'agents' && <TeamMembers /> },
          {
            key: 'invited',
            label: t('Pending Invitations'),
            children: tab === 'invited' && <PendingInvitations />,
          },
        ]}
        onChange={showTab}
      />
      {isInviting && (
        <FormDialog
          title={t('Invite Agent')}
          description={t(
            'Use the email that the agent signs in with. They answer in their dashboard.',
          )}
          submitLabel={t('Send Invitation')}
          success={t('Invitation sent')}
          send={send}
          onClose={() => setIsInviting(false)}
        >
          <Form.Item required name="email" label={t('Email')}>
            <Input ref={focusOnOpen} type="email" autoComplete="off" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
