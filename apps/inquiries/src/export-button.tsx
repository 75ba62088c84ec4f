import { request, UPLOAD_TIMEOUT_MS, callTo } from '@agent-panel/api-client';
import { useCan, useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui/core';
import { ExportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useInquiryFilters } from './use-inquiry-filters';

/** Saves every inquiry that the present filters match, not only the page on screen. */
export function ExportButton(): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const { q, status, source, heat, next, agentId, timeZone } = useInquiryFilters().query;
  const { pending, download } = useDownload();
  if (!useCan('export-leads')) return null;
  const save = (): Promise<boolean> =>
    download('inquiries.csv', () =>
      request(
        credentials,
        callTo('GET /api/enquiries/export-csv', {
          params: { q: q || undefined, status, source, heat, next, agentId, timeZone },
          expect: 'blob',
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      ),
    );

  return (
    <Button icon={<ExportOutlined aria-hidden />} loading={Boolean(pending)} onClick={save}>
      {t('Export CSV')}
    </Button>
  );
}
