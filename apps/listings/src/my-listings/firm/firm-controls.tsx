import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, useDownload, useRenameReport } from '@agent-panel/ui/core';
import { ExportOutlined } from '@ant-design/icons';
import { Button, Form, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListParams } from '../finding/use-list-params';
import type { Selection } from '../list/use-selection';
import { useAssignListingsMutation, useColleaguesQuery } from './firm-api';

/** "Unassigned" is asked for by the firm's own id. */
function useAgentOptions(): { value: number; label: string }[] {
  const { t } = useTranslation();
  const { firmId } = useHost();
  const { data: colleagues = [] } = useColleaguesQuery(undefined);
  return [
    ...(firmId ? [{ value: firmId, label: t('Unassigned') }] : []),
    ...colleagues
      .filter(({ isActive }) => isActive)
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
}

export function AgentFilter(): ReactNode {
  const { t } = useTranslation();
  const agents = useAgentOptions();
  const { list, change } = useListParams();
  return (
    <Select
      aria-label={t('Filter by agent')}
      popupMatchSelectWidth={false}
      value={list.agentId ?? 0}
      options={[{ value: 0, label: t('All agents') }, ...agents]}
      onChange={(agentId) => change({ agentId: agentId || undefined })}
    />
  );
}

export function ExportStock(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const { list: params } = useListParams();
  const { pending, download } = useDownload();
  const call = callTo('GET /api/agency/stock/export-csv', {
    params,
    expect: 'blob',
    timeoutMs: UPLOAD_TIMEOUT_MS,
  });
  return (
    <Button
      icon={<ExportOutlined aria-hidden />}
      loading={Boolean(pending)}
      onClick={() => download('stock.csv', () => request(credentials, call))}
    >
      {t('Export CSV')}
    </Button>
  );
}

export function AssignButton({ selection }: { selection: Selection }): ReactNode {
  const { t } = useTranslation();
  const { events } = useHost();
  const agents = useAgentOptions();
  const reportRenames = useRenameReport();
  const [assignListings] = useAssignListingsMutation();
  const [isOpen, setIsOpen] = useState(false);

  async function send({ agentId }: { agentId: number }): Promise<void> {
    reportRenames(
      await assignListings({
        agentId,
        listingIds: selection.listings.map(({ id }) => id),
      }).unwrap(),
    );
    selection.clear();
    events.emit('listings.changed');
  }

  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('Assign')}</Button>
      {isOpen && (
        <FormDialog
          title={t('Assign')}
          description={t('They stay public. Leads that have already come stay with their agents.')}
          submitLabel={t('Assign')}
          success={t('Assigned')}
          send={send}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item
            name="agentId"
            label={t('Agent')}
            rules={[{ required: true, message: t('Choose a member.') }]}
          >
            <Select showSearch={{ optionFilterProp: 'label' }} options={agents} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
