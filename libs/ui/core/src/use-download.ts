import { failureOf } from '@agent-panel/api-client';
import { App } from 'antd';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from './save-file';

interface Download {
  /** The name of the file that is being made. */
  pending?: string;
  /** Resolves to whether the file was saved. A failure is shown here. */
  download(name: string, make: () => Promise<BlobPart>): Promise<boolean>;
}

export function useDownload(): Download {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  const [pending, setPending] = useState<string>();

  return {
    pending,
    async download(name, make) {
      setPending(name);
      try {
        saveFile(name, await make());
        return true;
      } catch (error) {
        modal.error({ title: t('Download Failed'), content: t(failureOf(error).message) });
        return false;
      } finally {
        setPending(undefined);
      }
    },
  };
}
