import { thumbnailUrl } from '@agent-panel/domain/core';
import { HomeOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import styles from './picture.module.css';

/** A property's picture beside its name, or a house if it is missing or broken. */
export function Thumbnail({ url }: { url: string | null | undefined }): ReactNode {
  const [brokenUrl, setBrokenUrl] = useState<string>();
  if (!url || url === brokenUrl) return <HomeOutlined aria-hidden className={styles.thumbnail} />;
  return (
    <img
      className={styles.thumbnail}
      src={thumbnailUrl(url)}
      alt=""
      loading="lazy"
      onError={() => setBrokenUrl(url)}
    />
  );
}
