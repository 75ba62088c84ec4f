import { VideoCameraOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './picture.module.css';

interface Props {
  url: string;
  label: string;
  className?: string;
}

/** Videos are stored as sent, so one that this browser cannot play is offered as a download. */
export function Video({ url, label, className = '' }: Props): ReactNode {
  const { t } = useTranslation();
  const [unplayableUrl, setUnplayableUrl] = useState<string>();

  if (url === unplayableUrl) {
    return (
      <div className={`${styles.picture} ${styles.missing} ${className}`}>
        <VideoCameraOutlined aria-hidden style={{ fontSize: 28 }} />
        {t('This browser cannot play the video.')}
        <a href={url} download target="_blank" rel="noreferrer">
          {t('Download the video')}
        </a>
      </div>
    );
  }
  return (
    <video
      key={url}
      className={className}
      src={url}
      aria-label={label}
      controls
      preload="metadata"
      onError={() => setUnplayableUrl(url)}
      // With a codec that it lacks, a browser plays the sound alone and reports no error.
      onLoadedData={({ currentTarget }) => currentTarget.videoWidth === 0 && setUnplayableUrl(url)}
    />
  );
}
