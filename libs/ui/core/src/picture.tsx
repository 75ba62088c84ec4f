import { thumbnailUrl } from '@agent-panel/domain/core';
import { PictureOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './picture.module.css';

interface Props {
  url: string | null | undefined;
  alt: string;
  size?: 'thumbnail' | 'full';
  className?: string;
}

/** Holds its 3:2 space while it loads, and shows a placeholder if it is missing or broken. */
export function Picture({ url, alt, size = 'thumbnail', className = '' }: Props): ReactNode {
  const { t } = useTranslation();
  const [brokenUrl, setBrokenUrl] = useState<string>();

  if (!url || url === brokenUrl) {
    return (
      <div className={`${styles.picture} ${styles.missing} ${className}`}>
        <PictureOutlined aria-hidden style={{ fontSize: 28 }} />
        {t('No image available')}
      </div>
    );
  }
  return (
    <img
      className={`${styles.picture} ${className}`}
      src={size === 'full' ? url : thumbnailUrl(url)}
      alt={alt}
      loading="lazy"
      onError={() => setBrokenUrl(url)}
    />
  );
}
