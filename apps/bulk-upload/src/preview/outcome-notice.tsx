import { useFormat } from '@agent-panel/ui/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readyRows, type Preview } from '../reading/file-session';

/** What an upload would do, in sum. */
export function OutcomeNotice({ preview }: { preview: Preview }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { outcomes, totals } = preview;
  const counts = { good: format.number(readyRows(preview)), all: format.number(totals.rows) };
  const advice =
    outcomes.faulty > 0
      ? t('Correct the others here, or leave them out.')
      : t('Select any cell to change it.');
  const sum = t('New: {{added}}. To update: {{updated}}. Already in: {{same}}.', {
    added: format.number(outcomes.new),
    updated: format.number(outcomes.update),
    same: format.number(outcomes.same),
  });
  const lines = [sum, totals.notes > 0 && t('Read the notes before you upload.')];

  return (
    <Alert
      type={outcomes.faulty > 0 ? 'warning' : 'success'}
      showIcon
      title={`${t('Rows ready: {{good}} of {{all}}.', counts)} ${advice}`}
      description={lines.filter(Boolean).join(' ')}
    />
  );
}
