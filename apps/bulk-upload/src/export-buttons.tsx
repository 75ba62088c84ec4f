import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui/core';
import type { ExportRange } from '@agent-panel/validation/import';
import { ExportOutlined, FileExcelOutlined } from '@ant-design/icons';
import { App, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

type Format = 'xlsx' | 'csv';

export function ExportButtons(): ReactNode {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const { credentials } = useHost().session;
  const { download } = useDownload();
  const [busy, setBusy] = useState<Format>();
  const formats = [
    { format: 'xlsx', label: t('Export as Excel'), icon: <FileExcelOutlined aria-hidden /> },
    { format: 'csv', label: t('Export My Listings'), icon: <ExportOutlined aria-hidden /> },
  ] as const;

  async function save(format: Format): Promise<void> {
    const timeoutMs = UPLOAD_TIMEOUT_MS;
    const load = (params?: ExportRange): Promise<Blob> =>
      request(
        credentials,
        callTo(
          format === 'csv' ? 'GET /api/property/export-csv' : 'GET /api/property/export-xlsx',
          { params, expect: 'blob', timeoutMs },
        ),
      );

    let parts: ExportRange[] = [];
    const isSaved = await download(`my-properties.${format}`, async () => {
      parts = await request(credentials, callTo('GET /api/imports/export-parts', { timeoutMs }));
      return load(parts[0]);
    });
    if (!isSaved || parts.length < 2) return;

    for (const [index, part] of parts.slice(1).entries())
      if (!(await download(`my-properties-${index + 2}.${format}`, () => load(part)))) return;
    modal.info({
      title: t('Files in this export: {{number}}', { number: parts.length }),
      content: t(
        'Each is small enough to upload again. If any is missing, let this site download several files.',
      ),
    });
  }

  return formats.map(({ format, label, icon }) => (
    <Button
      key={format}
      icon={icon}
      loading={busy === format}
      onClick={() => {
        setBusy(format);
        void save(format).finally(() => setBusy(undefined));
      }}
    >
      {label}
    </Button>
  ));
}
