import { useFormat } from '@agent-panel/ui/core';
import { Button } from 'antd';
import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readyRows, type Preview } from '../reading/file-session';

interface Props {
  preview?: Preview;
  isBusy: boolean;
  onSend(): void;
}

/** Says so when it will leave rows out. */
export function UploadButton({ preview, isBusy, onSend }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const good = preview ? readyRows(preview) : 0;
  const partly =
    good === 1
      ? t('Upload the 1 Good Row')
      : t('Upload the {{good}} Good Rows', { good: format.number(good) });

  // A cell hands its text over when it loses the focus. Were that on the press, the preview would
  // change and move this button away before the release.
  function send({ currentTarget }: MouseEvent<HTMLElement>): void {
    currentTarget.focus();
    onSend();
  }

  return (
    <Button
      type="primary"
      disabled={!preview}
      loading={isBusy}
      onMouseDown={(event) => event.preventDefault()}
      onClick={send}
    >
      {preview?.outcomes.faulty && good > 0 ? partly : t('Upload Properties')}
    </Button>
  );
}
