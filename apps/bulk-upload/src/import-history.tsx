import { failureOf } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, useFormat } from '@agent-panel/ui/core';
import type { ImportRecord } from '@agent-panel/validation/import';
import { FileDoneOutlined, HistoryOutlined, UndoOutlined } from '@ant-design/icons';
import { App, Button, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bulkUploadApi, useImportsQuery, useUndoImportMutation } from './bulk-upload-api';
import { ListItem } from './list-item';
import { PagedList } from './paged-list';
import { PhotoCopy } from './photo-copy';
import { SectionCard } from './section-card';

const PAGE_SIZE = 5;
const PROGRESS_EVERY_MS = 2000;

function HistoryItem({ record }: { record: ImportRecord }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { modal, message } = App.useApp();
  const { events } = useHost();
  const [undoImport] = useUndoImportMutation();
  const {
    id,
    fileName,
    importedAt,
    created,
    updated,
    unchanged,
    skipped,
    undoable,
    undoneAt,
    removed,
    revertible,
    reverted,
  } = record;

  async function undo(): Promise<void> {
    const { data, error } = await undoImport(id);
    if (data) message.success(t(data.message));
    else modal.error({ title: t('Undo Failed'), content: t(failureOf(error).message) });
    events.emit('listings.changed');
  }

  function confirmUndo(): void {
    modal.confirm({
      title: t('Undo this import?'),
      content: (
        <>
          {created > 0 && (
            <p>
              {t(
                'This deletes {{undoable}} of the {{created}} imported from {{fileName}}. A property that was edited or reviewed since then stays.',
                {
                  undoable: format.number(undoable),
                  created: format.number(created),
                  fileName,
                },
              )}
            </p>
          )}
          {updated > 0 && (
            <p>
              {t(
                'This takes back {{revertible}} of its {{updated}} updates. A property that was edited or reviewed since then stays as it is.',
                { revertible: format.number(revertible), updated: format.number(updated) },
              )}
            </p>
          )}
        </>
      ),
      okText: t('Undo Import'),
      okButtonProps: { danger: true },
      onOk: undo,
    });
  }

  function outcome(): string {
    if (!undoneAt) return t('Nothing left to undo');
    const numbers = { number: format.number(removed), reverted: format.number(reverted) };
    return reverted > 0
      ? t('Undone: {{number}} removed, {{reverted}} put back', numbers)
      : t('Undone: {{number}} removed', numbers);
  }

  const facts = [
    format.dateTime(importedAt),
    t('{{number}} imported', { number: format.number(created) }),
    updated > 0 && t('{{number}} updated', { number: format.number(updated) }),
    unchanged > 0 && t('{{number}} already listed', { number: format.number(unchanged) }),
    skipped > 0 && t('{{number}} left out', { number: format.number(skipped) }),
  ];

  return (
    <ListItem
      picture={<FileDoneOutlined />}
      title={fileName}
      detail={
        <>
          {facts.filter(Boolean).join(' · ')}
          {!undoneAt && <PhotoCopy record={record} />}
        </>
      }
    >
      {undoable + revertible > 0 ? (
        <Button
          icon={<UndoOutlined aria-hidden />}
          aria-label={t('Undo {{fileName}}', { fileName })}
          onClick={confirmUndo}
        >
          {t('Undo')}
        </Button>
      ) : (
        <Tag>{outcome()}</Tag>
      )}
    </ListItem>
  );
}

export function ImportHistory(): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(0);
  const paging = { page, size: PAGE_SIZE };
  const { data } = bulkUploadApi.endpoints.imports.useQueryState(paging);
  const isCopying = data?.content.some(({ photos }) => photos?.state === 'running');
  const query = useImportsQuery(paging, { pollingInterval: isCopying ? PROGRESS_EVERY_MS : 0 });
  return (
    <SectionCard title={t('Import History')}>
      <PagedList<ImportRecord>
        query={query}
        failureTitle={t('Unable to load your imports')}
        empty={
          <EmptyState
            icon={<HistoryOutlined />}
            title={t('No imports yet')}
            description={t('Each file that you upload appears here, and can be undone.')}
          />
        }
        renderItem={(record) => <HistoryItem key={record.id} record={record} />}
        onPage={setPage}
      />
    </SectionCard>
  );
}
