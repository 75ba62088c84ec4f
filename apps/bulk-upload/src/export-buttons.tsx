import { request, UPLOAD_TIMEOUT_MS, callTo } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui/core';
import { ExportOutlined, FileExcelOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ExportButtons(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const { pending, download } = useDownload();
  const formats = [
    { format: 'xlsx', label: t('Export as Excel'), icon: <FileExcelOutlined aria-hidden /> },
    { format: 'csv', label: t('Export My Listings'), icon: <ExportOutlined aria-hidden /> },
  ] as const;

  return formats.map(({ format, label, icon }) => {
    const fileName = `my-properties.${format}`;
    const load = (): Promise<Blob> =>
      request(
        credentials,
        callTo(`GET /api/property/export-${format}`, {
          expect: 'blob',
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      );
    return (
      <Button
        key={format}
        icon={icon}
        loading={pending === fileName}
        onClick={() => download(fileName, load)}
      >
        {label}
      </Button>
    );
  });
}
