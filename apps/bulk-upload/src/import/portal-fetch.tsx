import { callTo, failureOf, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { Alert, Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** Brings the adverts that are live at Property Finder to the preview, as a file would come. */
export function PortalFetch({ onFile }: { onFile(file: File): void }): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function fetchListings(): Promise<void> {
    setIsBusy(true);
    setFailure(undefined);
    try {
      const feed: Blob = await request(
        credentials,
        callTo('GET /api/agency/portals/live-listings.xml', {
          expect: 'blob',
          timeoutMs: UPLOAD_TIMEOUT_MS,
        }),
      );
      onFile(new File([feed], 'property-finder.xml', { type: 'application/xml' }));
    } catch (error) {
      setFailure(t(failureOf(error).message));
    }
    setIsBusy(false);
  }

  return (
    <Alert
      showIcon
      role="note"
      type={failure ? 'error' : 'info'}
      title={
        failure ??
        t(
          'Your live Property Finder listings can come in linked to their adverts, so none is published or paid for again.',
        )
      }
      description={
        <Button type="primary" loading={isBusy} onClick={fetchListings}>
          {t('Fetch from Property Finder')}
        </Button>
      }
    />
  );
}
