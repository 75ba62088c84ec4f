import { useFormat } from '@agent-panel/ui/core';
import type { LeadImportRecord } from '@agent-panel/validation/import';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HISTORY_PAGE_SIZE, HistoryItem, ImportHistory } from '../wizard/import-history';
import { KIND_WORDS } from './kind-words';
import { useLeadImportsQuery, useUndoLeadImportMutation } from './leads-api';

function Item({
  id,
  kind,
  fileName,
  importedAt,
  leads,
  undoable,
  updated,
}: LeadImportRecord): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [undoImport] = useUndoLeadImportMutation();
  return (
    <HistoryItem
      fileName={fileName}
      detail={`${format.dateTime(importedAt)} · ${t(KIND_WORDS[kind].count, { number: format.number(leads) })}`}
      canUndo={undoable + updated > 0}
      warning={t(
        'This deletes {{undoable}} of its {{leads}} records, and takes back {{updated}} updates. What someone has worked on since stays.',
        {
          undoable: format.number(undoable),
          leads: format.number(leads),
          updated: format.number(updated),
        },
      )}
      event="leads.changed"
      onUndo={async () => {
        const { removed, reverted } = await undoImport(id).unwrap();
        return t('Removed: {{removed}}. Put back as before: {{reverted}}.', {
          removed: format.number(removed),
          reverted: format.number(reverted),
        });
      }}
    />
  );
}

export function LeadImportHistory(): ReactNode {
  const [page, setPage] = useState(0);
  return (
    <ImportHistory<LeadImportRecord>
      query={useLeadImportsQuery({ page, size: HISTORY_PAGE_SIZE })}
      renderItem={(record) => <Item key={record.id} {...record} />}
      onPage={setPage}
    />
  );
}
