import { request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui';
import { ExportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ExportButton(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const { pending, download } = useDownload();
  const exportAll = (): Promise<boolean> =>
    download('my-properties.csv', () =>
      request(credentials, {
        url: '/api/property/export-csv',
        expect: 'blob',
        timeoutMs: UPLOAD_TIMEOUT_MS,
      }),
    );

  return (
    <Button icon={<ExportOutlined aria-hidden />} loading={Boolean(pending)} onClick={exportAll}>
      {t('Export My Listings')}
    </Button>
  );
}
