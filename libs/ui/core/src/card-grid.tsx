import { Card, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './card-grid.module.css';

export function CardGrid({
  busy = false,
  children,
}: {
  busy?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={styles.grid} aria-busy={busy}>
      {children}
    </div>
  );
}

export function CardGridSkeleton(): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.grid} role="status" aria-label={t('Loading')}>
      {[1, 2, 3].map((key) => (
        <Card
          key={key}
          className={styles.skeleton}
          cover={<div className={styles.skeletonPicture} />}
        >
          <Skeleton active title={false} />
        </Card>
      ))}
    </div>
  );
}
