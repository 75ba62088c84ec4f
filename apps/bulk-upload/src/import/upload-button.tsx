import { useFormat } from '@agent-panel/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Preview } from '../reading/file-session';

interface Props {
  preview?: Preview;
  isStale: boolean;
  onSend(skipFaultyRows: boolean): void;
}

/** Says so when it will leave rows out, and never sends what the preview has not shown. */
export function UploadButton({ preview, isStale, onSend }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const faulty = preview?.faultyRows ?? 0;
  const good = (preview?.totals.rows ?? 0) - faulty;
  const partly =
    good === 1
      ? t('Upload the 1 Good Row')
      : t('Upload the {{good}} Good Rows', { good: format.number(good) });
  return (
    <Button type="primary" disabled={isStale || good === 0} onClick={() => onSend(faulty > 0)}>
      {faulty > 0 && good > 0 ? partly : t('Upload Properties')}
    </Button>
  );
}
