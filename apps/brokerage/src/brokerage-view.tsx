import { useHost } from '@agent-panel/remote-kit';
import { Loaded, PageHeader, useIsNarrow } from '@agent-panel/ui/core';
import { Select, Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFirmQuery } from './brokerage-api';
import { FirmSettings } from './firm-settings';
import { InviteButton } from './invitations/invite-button';
import { SentInvitations } from './invitations/sent-invitations';
import { MeetingTab } from './meeting/meeting-tab';
import { Members } from './members/members';
import { AuditTrail } from './records/audit-trail';
import { FirmData } from './records/firm-data';

export function BrokerageView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const isNarrow = useIsNarrow();
  const query = useFirmQuery(undefined);

  const tabs = [
    { key: 'meeting', label: t('Meeting'), children: <MeetingTab /> },
    {
      key: 'members',
      label: t('Members'),
      children: <Loaded query={query}>{(firm) => <Members firm={firm} />}</Loaded>,
    },
    { key: 'invitations', label: t('Invitations'), children: <SentInvitations /> },
    { key: 'audit', label: t('Audit Trail'), children: <AuditTrail /> },
    { key: 'data', label: t('Data'), children: <FirmData /> },
    {
      key: 'settings',
      label: t('Settings'),
      children: <Loaded query={query}>{(firm) => <FirmSettings firm={firm} />}</Loaded>,
    },
  ];
  // A firm with nobody in it has nothing to meet about.
  const first = query.data?.members.length === 0 ? 'members' : 'meeting';
  const tab =
    tabs.find(({ key }) => key === params['tab']) ?? tabs.find(({ key }) => key === first);
  const show = (key: string): void => setParams({ tab: key, page: undefined });
  const chooser = (
    <Select
      aria-label={t('Show')}
      style={{ marginBlockEnd: 16 }}
      value={tab?.key}
      options={tabs.map(({ key, label }) => ({ value: key, label }))}
      onChange={show}
    />
  );

  return (
    <>
      <PageHeader
        title={t('Brokerage')}
        description={query.data?.name ?? t("Your firm's people, figures and records.")}
      >
        <InviteButton />
      </PageHeader>
      <Tabs
        destroyOnHidden
        activeKey={tab?.key}
        items={tabs}
        // Six tabs do not fit a phone. Only the bar changes, so turning the phone loses no open form.
        renderTabBar={isNarrow ? () => chooser : undefined}
        onChange={show}
      />
    </>
  );
}
