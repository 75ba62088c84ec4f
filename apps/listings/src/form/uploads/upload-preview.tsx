import { Picture, Video } from '@agent-panel/ui/core';
import { Progress } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormScope } from '../form-context';
import styles from './uploads.module.css';

interface Props {
  url: string;
  alt: string;
  isVideo?: boolean;
}

export function UploadPreview({ url, alt, isVideo = false }: Props): ReactNode {
  const { t } = useTranslation();
  const status = useFormScope().uploads.statusOf(url);

  function content(): ReactNode {
    if (isVideo) return <Video url={url} label={alt} />;
    if (status?.isScaling) return <p className={styles.scaling}>{t('Scaling down…')}</p>;
    return <Picture url={status?.copyUrl ?? url} alt={alt} />;
  }

  return (
    <>
      <div className={styles.preview}>
        {content()}
        {status && !status.isDone && (
          <div className={styles.progress}>
            <Progress
              size="small"
              percent={status.percent}
              status="active"
              aria-label={t('Uploading')}
            />
          </div>
        )}
      </div>
      {status?.failure && (
        <p className={styles.fault} role="alert">
          {t(status.failure)}
        </p>
      )}
    </>
  );
}
