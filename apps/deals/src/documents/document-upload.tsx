import { failureOf, request } from '@agent-panel/api-client';
import { DOCUMENT_KINDS, DOCUMENT_TYPES, type DocumentKind } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { UploadOutlined } from '@ant-design/icons';
import { Alert, App, Button, Progress, Select, Upload } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { uploadCall, type Holder } from './documents-api';

export const KIND_LABELS: Record<DocumentKind, string> = {
  'title-deed': 'Title deed',
  id: 'Identity document',
  form: 'Signed form',
  other: 'Other',
};

export function DocumentUpload({
  holder,
  onStored,
}: {
  holder: Holder;
  onStored(): void;
}): ReactNode {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const { credentials } = useHost().session;
  const [kind, setKind] = useState<DocumentKind>('other');
  const [percent, setPercent] = useState<number>();
  const [failure, setFailure] = useState<string>();

  async function upload(file: File): Promise<void> {
    setPercent(0);
    setFailure(undefined);
    try {
      await request(credentials, { ...uploadCall(holder, kind, file), onProgress: setPercent });
      void message.success(t('Document stored'));
      onStored();
    } catch (error) {
      setFailure(t(failureOf(error).message));
    }
    setPercent(undefined);
  }

  return (
    <>
      <div className={styles.actions}>
        <Select
          aria-label={t('Kind of document')}
          style={{ inlineSize: 170 }}
          value={kind}
          options={DOCUMENT_KINDS.map((value) => ({ value, label: t(KIND_LABELS[value]) }))}
          onChange={setKind}
        />
        <Upload
          accept={DOCUMENT_TYPES.join()}
          showUploadList={false}
          disabled={percent !== undefined}
          beforeUpload={(file) => {
            void upload(file);
            return Upload.LIST_IGNORE;
          }}
        >
          <Button icon={<UploadOutlined aria-hidden />} loading={percent !== undefined}>
            {t('Add a File')}
          </Button>
        </Upload>
      </div>
      {percent !== undefined && (
        <Progress aria-label={t('Uploading')} percent={percent} status="active" />
      )}
      {failure && <Alert showIcon type="error" title={failure} />}
    </>
  );
}
