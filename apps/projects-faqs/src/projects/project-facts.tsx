import { Tag, useFormat } from '@agent-panel/ui/core';
import type { Project } from '@agent-panel/validation/listings';
import { EnvironmentOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './projects.module.css';

interface Props {
  project: Project;
}

export function ConstructionBadge({ project }: Props): ReactNode {
  const { t } = useTranslation();
  const name = project.constructionStatus?.name;
  if (!name) return null;
  return <Tag className={styles.badge}>{name === 'Completed' ? t('Complete') : t(name)}</Tag>;
}

export function Address({ project }: Props): ReactNode {
  return (
    <p className={styles.muted}>
      <EnvironmentOutlined aria-hidden /> <bdi>{project.address}</bdi>
    </p>
  );
}

export function StartingPrice({ project }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <div className={styles.price}>
      <strong>{format.money(project.amount)}</strong>{' '}
      <span className={styles.muted}>{t('Starting from')}</span>
    </div>
  );
}
