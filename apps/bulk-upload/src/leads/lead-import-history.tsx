import { useFormat } from '@agent-panel/ui/core';
import type { LeadImportRecord } from '@agent-panel/validation/import';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HISTORY_PAGE_SIZE, HistoryItem, ImportHistory } from '../wizard/import-history';
import { useLeadImportsQuery, useUndoLeadImportMutation } from './leads-api';

function Item({ id, fileName, importedAt, leads, undoable }: LeadImportRecord): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [undoImport] = useUndoLeadImportMutation();
  return (
    <HistoryItem
      fileName={fileName}
      detail={`${format.dateTime(importedAt)} · ${t('Leads: {{number}}', { number: format.number(leads) })}`}
      canUndo={undoable > 0}
      warning={t(
        'This deletes {{undoable}} of its {{leads}} leads. One that someone has worked on stays.',
        { undoable: format.number(undoable), leads: format.number(leads) },
      )}
      event="leads.changed"
      onUndo={async () => {
        const { removed } = await undoImport(id).unwrap();
        return t('Leads removed: {{number}}', { number: format.number(removed) });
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
