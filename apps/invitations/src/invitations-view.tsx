import { INVITATION_STATUSES } from '@agent-panel/domain/core';
import { useHost, useSignedIn } from '@agent-panel/remote-kit';
import { PageHeader } from '@agent-panel/ui/core';
import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { GiveButton } from './give-button';
import { InvitationDialog } from './invitation-dialog';
import { InvitationList } from './invitation-list';
import { useStatusLabels } from './invitation-status';
import { useOwnAgencyQuery } from './invitations-api';
import { LeaveButton } from './leave-button';

const TABS = [...INVITATION_STATUSES, 'ALL'] as const;

export function InvitationsView(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const labels = { ...useStatusLabels(), ALL: t('All') };
  const { data: ownAgency } = useOwnAgencyQuery(undefined);
  const tab = TABS.find((known) => known.toLowerCase() === params['tab']) ?? 'PENDING';
  const agentId = useSignedIn().id;

  return (
    <>
      <PageHeader
        title={t('Agency Invitations')}
        description={
          ownAgency
            ? t('You are in the team of {{name}}.', { name: ownAgency.name })
            : t('Agencies that would like you in their team.')
        }
      >
        {ownAgency && <GiveButton name={ownAgency.name} />}
        {ownAgency && <LeaveButton name={ownAgency.name} />}
      </PageHeader>
      <Tabs
        activeKey={tab}
        items={TABS.map((key) => ({
          key,
          label: labels[key],
          children: key === tab && (
            <InvitationList agentId={agentId} status={key === 'ALL' ? undefined : key} />
          ),
        }))}
        onChange={(key) => setParams({ tab: key.toLowerCase(), page: undefined })}
      />
      {params['open'] && (
        <InvitationDialog
          key={params['open']}
          id={params['open']}
          onClose={() => setParams({ open: undefined })}
        />
      )}
    </>
  );
}
