import { failureOf, uploadFile } from '@agent-panel/api-client';
import { IMAGE_TYPES, type UploadKind } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { toast } from '@agent-panel/ui/core';
import { Button, Flex, Upload } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  id?: string;
  kind: UploadKind;
  value?: string | null;
  onChange?(value: string | null): void;
  /** Given the upload while it runs, so that a save can wait for it. */
  onBusy(upload?: Promise<string | undefined>): void;
}

/** A form's control for one picture, which is uploaded when it is chosen. */
export function PictureInput({ id, kind, value, onChange, onBusy }: Props): ReactNode {
  const { t } = useTranslation();
  const { credentials } = useHost().session;
  const [isBusy, setIsBusy] = useState(false);

  async function upload(file: File): Promise<string | undefined> {
    setIsBusy(true);
    try {
      const { url } = await uploadFile(credentials, kind, file);
      onChange?.(url);
      return url;
    } catch (error) {
      return void toast.error(t(failureOf(error).message));
    } finally {
      setIsBusy(false);
      onBusy();
    }
  }

  return (
    <Flex align="center" gap="small">
      {value && <img src={value} alt="" width={48} height={48} style={{ objectFit: 'contain' }} />}
      <Upload
        id={id}
        accept={IMAGE_TYPES.join()}
        showUploadList={false}
        customRequest={({ file }) => onBusy(upload(file as File))}
      >
        <Button loading={isBusy}>{t('Choose a Picture')}</Button>
      </Upload>
      {value && <Button onClick={() => onChange?.(null)}>{t('Remove')}</Button>}
    </Flex>
  );
}
