import { failureOf, request, UPLOAD_TIMEOUT_MS, type Call } from '@agent-panel/api-client';
import { DOCUMENT_TYPES } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { toast } from '@agent-panel/ui/core';
import { UploadOutlined } from '@ant-design/icons';
import { Alert, Button, Progress, Upload } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  label: string;
  success: string;
  accept?: string;
  size?: 'small';
  callWith(body: FormData): Call;
  onStored(file: File): void;
}

const OWN_LINE = { flexBasis: '100%' };

/** For a row of buttons. It sends outside the store, which can hold neither a file nor its progress. */
export function UploadButton({
  label,
  success,
  accept = DOCUMENT_TYPES.join(),
  size,
  callWith,
  onStored,
}: Props): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const [percent, setPercent] = useState<number>();
  const [failure, setFailure] = useState<string>();

  async function upload(file: File): Promise<void> {
    setPercent(0);
    setFailure(undefined);
    const body = new FormData();
    body.append('file', file);
    try {
      await request(credentials, {
        ...callWith(body),
        timeoutMs: UPLOAD_TIMEOUT_MS,
        onProgress: setPercent,
      });
      toast.success(success);
      onStored(file);
    } catch (error) {
      setFailure(t(failureOf(error).message));
    }
    setPercent(undefined);
  }

  return (
    <>
      <Upload
        accept={accept}
        showUploadList={false}
        disabled={percent !== undefined}
        beforeUpload={(file) => {
          void upload(file);
          return Upload.LIST_IGNORE;
        }}
      >
        <Button size={size} icon={<UploadOutlined aria-hidden />} loading={percent !== undefined}>
          {label}
        </Button>
      </Upload>
      {percent !== undefined && (
        <Progress aria-label={t('Uploading')} percent={percent} status="active" style={OWN_LINE} />
      )}
      {failure && <Alert showIcon type="error" title={failure} style={OWN_LINE} />}
    </>
  );
}
