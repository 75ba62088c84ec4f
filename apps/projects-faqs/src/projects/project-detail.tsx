import type { Slots } from '@agent-panel/remote-kit';
import { ListingGallery, ProjectLoadState } from '@agent-panel/ui/listings';
import { Picture, RichText, Tag } from '@agent-panel/ui/core';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProjectQuery } from '../projects-api';
import { Address, ConstructionBadge, StartingPrice } from './project-facts';
import styles from './projects.module.css';

export function ProjectDetail({ projectId, onAdd }: Slots['project-detail']): ReactNode {
  const { t } = useTranslation();
  const { currentData: project, error, refetch } = useProjectQuery(projectId);
  if (!project) return <ProjectLoadState error={error} onRetry={refetch} />;

  const figures = [
    [t('Buildings'), project.numOfBuildings],
    [t('Floors'), project.numOfFloors],
    [t('Complete'), project.completePCT === null ? null : `${project.completePCT}%`],
    [t('Handover'), project.handoverDate?.slice(0, 4)],
  ].filter(([, value]) => value != null);

  return (
    <article className={styles.card} aria-label={project.name}>
      <Picture url={project.mainImageURL} alt="" size="full" className={styles.hero} />
      <ConstructionBadge project={project} />
      <div className={styles.body}>
        <Flex wrap gap="small" justify="space-between" align="center">
          <div>
            <h2 className={styles.heading}>
              <bdi>{project.name}</bdi>
            </h2>
            <Address project={project} />
            <StartingPrice project={project} />
          </div>
          <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={onAdd}>
            {t('Add Property to this Project')}
          </Button>
        </Flex>
        <dl className={styles.figures}>
          {figures.map(([label, value]) => (
            <div key={label}>
              <dt className={styles.muted}>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {project.description && (
          <section>
            <h3 className={styles.heading}>{t('About this Project')}</h3>
            <RichText html={project.description} />
          </section>
        )}
        {project.propertyMedia.length > 0 && (
          <ListingGallery listing={{ ...project, mainImageURL: null }} />
        )}
        {project.amenitiesEntities.length > 0 && (
          <>
            <h3 className={styles.heading}>{t('Project Amenities')}</h3>
            <Flex wrap gap="small">
              {project.amenitiesEntities.map(({ id, name }) => (
                <Tag key={id} variant="outlined">
                  {t(name)}
                </Tag>
              ))}
            </Flex>
          </>
        )}
      </div>
    </article>
  );
}
