import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, useDownload, useRenameReport } from '@agent-panel/ui/core';
import { ExportOutlined } from '@ant-design/icons';
import { Button, Form, Select } from 'antd';
import { useContext, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useListParams } from '../finding/use-list-params';
import type { Selection } from '../list/use-selection';
import { useAssignListingsMutation } from './firm-api';
import { FirmContext, type Firm } from './firm-context';

const agentsOf = ({ id, colleagues }: Firm, queue: string): { value: number; label: string }[] => [
  { value: id, label: queue },
  ...colleagues
    .filter(({ isActive }) => isActive)
    .map(({ id: value, name: label }) => ({ value, label })),
];

export function AgentFilter(): ReactNode {
  const { t } = useTranslation();
  const firm = useContext(FirmContext);
  const { list, change } = useListParams();
  if (!firm) return null;
  return (
    <Select
      aria-label={t('Filter by agent')}
      popupMatchSelectWidth={false}
      value={list.agentId ?? 0}
      options={[{ value: 0, label: t('All agents') }, ...agentsOf(firm, t('Unassigned'))]}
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
  const firm = useContext(FirmContext);
  const reportRenames = useRenameReport();
  const [assignListings] = useAssignListingsMutation();
  const [isOpen, setIsOpen] = useState(false);
  if (!firm) return null;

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
            <Select
              showSearch={{ optionFilterProp: 'label' }}
              options={agentsOf(firm, t('Unassigned'))}
            />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
