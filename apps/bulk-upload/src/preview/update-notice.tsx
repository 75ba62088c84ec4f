import { useFormat } from '@agent-panel/ui';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../reading/file-session';

export function UpdateNotice({ preview: { matched, totals } }: { preview: Preview }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (matched === 0) return null;
  return (
    <Alert
      showIcon
      type="info"
      title={t(
        'Matched to your listings by reference: {{changed}} to update, {{same}} unchanged.',
        {
          changed: format.number(totals.changes),
          same: format.number(matched - totals.changes),
        },
      )}
      description={
        totals.changes > 0 &&
        t(
          'A listing that goes back to review is off the public site until it is approved. Undo does not take updates back.',
        )
      }
    />
  );
}
