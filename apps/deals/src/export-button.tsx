import { request, UPLOAD_TIMEOUT_MS, type Call } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { useDownload } from '@agent-panel/ui/core';
import { ExportOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';

export function ExportButton({
  fileName,
  call,
  children,
}: {
  fileName: string;
  call: Call;
  children: string;
}): ReactNode {
  const { credentials } = useHost().session;
  const { pending, download } = useDownload();
  const save = (): Promise<boolean> =>
    download(fileName, () =>
      request(credentials, { ...call, expect: 'blob', timeoutMs: UPLOAD_TIMEOUT_MS }),
    );
  return (
    <Button icon={<ExportOutlined aria-hidden />} loading={Boolean(pending)} onClick={save}>
      {children}
    </Button>
  );
}
