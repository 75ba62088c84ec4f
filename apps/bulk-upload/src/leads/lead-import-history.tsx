import { failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, useFormat } from '@agent-panel/ui/core';
import type { LeadImportRecord } from '@agent-panel/validation/import';
import { FileDoneOutlined, HistoryOutlined, UndoOutlined } from '@ant-design/icons';
import { App, Button, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ListItem } from '../list-item';
import { PagedList } from '../paged-list';
import { SectionCard } from '../section-card';
import { useLeadImportsQuery, useUndoLeadImportMutation } from './leads-api';

const PAGE_SIZE = 5;

function Item({ id, fileName, importedAt, leads, undoable }: LeadImportRecord): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { modal, message } = App.useApp();
  const { events } = useHost();
  const [undoImport] = useUndoLeadImportMutation();

  async function undo(): Promise<void> {
    const { data, error } = await undoImport(id);
    if (data)
      message.success(t('Leads removed: {{number}}', { number: format.number(data.removed) }));
    else modal.error({ title: t('Undo Failed'), content: t(failureOf(error).message) });
    events.emit('leads.changed');
  }

  function confirmUndo(): void {
    modal.confirm({
      title: t('Undo this import?'),
      content: t(
        'This deletes {{undoable}} of its {{leads}} leads. One that someone has worked on stays.',
        {
          undoable: format.number(undoable),
          leads: format.number(leads),
        },
      ),
      okText: t('Undo Import'),
      okButtonProps: { danger: true },
      onOk: undo,
    });
  }

  return (
    <ListItem
      picture={<FileDoneOutlined />}
      title={fileName}
      detail={`${format.dateTime(importedAt)} · ${t('Leads: {{number}}', { number: format.number(leads) })}`}
    >
      {undoable > 0 ? (
        <Button
          icon={<UndoOutlined aria-hidden />}
          aria-label={t('Undo {{fileName}}', { fileName })}
          onClick={confirmUndo}
        >
          {t('Undo')}
        </Button>
      ) : (
        <Tag>{t('Nothing left to undo')}</Tag>
      )}
    </ListItem>
  );
}

export function LeadImportHistory(): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(0);
  return (
    <SectionCard title={t('Import History')}>
      <PagedList<LeadImportRecord>
        query={useLeadImportsQuery({ page, size: PAGE_SIZE })}
        failureTitle={t('Unable to load your imports')}
        empty={
          <EmptyState
            icon={<HistoryOutlined />}
            title={t('No imports yet')}
            description={t('Each file that you upload appears here, and can be undone.')}
          />
        }
        renderItem={(record) => <Item key={record.id} {...record} />}
        onPage={setPage}
      />
    </SectionCard>
  );
}
