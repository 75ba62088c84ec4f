import { Picture } from '@agent-panel/ui/core';
import type { Project } from '@agent-panel/validation/listings';
import { Button } from 'antd';
import { memo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { excerpt } from './excerpt';
import { Address, ConstructionBadge, StartingPrice } from './project-facts';
import styles from './projects.module.css';

interface Props {
  project: Project;
  onView(id: number): void;
  onAdd(id: number): void;
}

export const ProjectCard = memo(function ProjectCard({ project, onView, onAdd }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <article className={styles.card} aria-label={project.name}>
      <Picture url={project.mainImageURL} alt="" />
      <ConstructionBadge project={project} />
      <div className={styles.body}>
        <h3 className={styles.heading}>
          <bdi>{project.name}</bdi>
        </h3>
        <Address project={project} />
        <StartingPrice project={project} />
        <p className={styles.muted} dir="auto">
          {excerpt(project.description)}
        </p>
        <div className={styles.actions}>
          <Button color="primary" variant="outlined" onClick={() => onAdd(project.id)}>
            {t('Add Property')}
          </Button>
          <Button type="text" onClick={() => onView(project.id)}>
            {t('View Details')}
          </Button>
        </div>
      </div>
    </article>
  );
});
