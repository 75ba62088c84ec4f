import { useFormat } from '@agent-panel/ui/core';
import type { ImportRecord } from '@agent-panel/validation/import';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bulkUploadApi, useImportsQuery, useUndoImportMutation } from '../bulk-upload-api';
import { PhotoCopy } from '../photo-copy';
import { HISTORY_PAGE_SIZE, HistoryItem, ImportHistory } from '../wizard/import-history';

const PROGRESS_EVERY_MS = 2000;

function Item({ record }: { record: ImportRecord }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [undoImport] = useUndoImportMutation();
  const { id, fileName, importedAt, created, updated, unchanged, skipped } = record;
  const { undoable, undoneAt, removed, revertible, reverted } = record;

  const facts = [
    format.dateTime(importedAt),
    t('{{number}} imported', { number: format.number(created) }),
    updated > 0 && t('{{number}} updated', { number: format.number(updated) }),
    unchanged > 0 && t('{{number}} already listed', { number: format.number(unchanged) }),
    skipped > 0 && t('{{number}} left out', { number: format.number(skipped) }),
  ];
  const warning = (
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
  );
  const numbers = { number: format.number(removed), reverted: format.number(reverted) };
  const undone =
    reverted > 0
      ? t('Undone: {{number}} removed, {{reverted}} put back', numbers)
      : t('Undone: {{number}} removed', numbers);

  return (
    <HistoryItem
      fileName={fileName}
      detail={
        <>
          {facts.filter(Boolean).join(' · ')}
          {!undoneAt && <PhotoCopy record={record} />}
        </>
      }
      canUndo={undoable + revertible > 0}
      warning={warning}
      outcome={undoneAt ? undone : undefined}
      event="listings.changed"
      onUndo={async () => t((await undoImport(id).unwrap()).message)}
    />
  );
}

export function ListingImportHistory(): ReactNode {
  const [page, setPage] = useState(0);
  const paging = { page, size: HISTORY_PAGE_SIZE };
  const { data } = bulkUploadApi.endpoints.imports.useQueryState(paging);
  const isCopying = data?.content.some(({ photos }) => photos?.state === 'running');
  return (
    <ImportHistory<ImportRecord>
      query={useImportsQuery(paging, { pollingInterval: isCopying ? PROGRESS_EVERY_MS : 0 })}
      renderItem={(record) => <Item key={record.id} record={record} />}
      onPage={setPage}
    />
  );
}
