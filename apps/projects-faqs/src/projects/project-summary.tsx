import type { Slots } from '@agent-panel/remote-kit';
import { Picture, toast, UserAvatar } from '@agent-panel/ui/core';
import { ProjectLoadState } from '@agent-panel/ui/listings';
import { Button, Card, Flex, Skeleton } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDeveloperQuery, useProjectQuery } from '../projects-api';
import { Address } from './project-facts';
import styles from './projects.module.css';

function DeveloperDetails({ developerId }: { developerId: number }): ReactNode {
  const { t } = useTranslation();
  const { data: developer, isError, isLoading, refetch } = useDeveloperQuery(developerId);

  useEffect(() => {
    if (isError) toast.error(t('Failed to fetch developer details'));
  }, [isError, t]);

  if (isLoading) return <Skeleton active title={false} />;
  if (!developer) {
    return (
      <Flex gap="small" align="center">
        <span className={styles.muted}>{t('Developer not found')}</span>
        <Button size="small" onClick={refetch}>
          {t('Retry')}
        </Button>
      </Flex>
    );
  }

  const { companyName, firstName, lastName, phone, businessEmail, city, country } = developer;
  const contact = [firstName, lastName].filter(Boolean).join(' ');
  return (
    <Flex gap="middle" align="center">
      <UserAvatar url={developer.profileImageURL} size={56} />
      <div>
        <p className={styles.muted}>{t('Developer')}</p>
        <h2 className={styles.heading}>
          <bdi>{companyName}</bdi>
        </h2>
        <p className={styles.muted}>{[contact, city, country].filter(Boolean).join(', ')}</p>
        <Flex wrap gap="0 12px">
          {phone && (
            <a href={`tel:${phone.replace(/[^+\d]/g, '')}`} dir="ltr">
              {phone}
            </a>
          )}
          {businessEmail && <a href={`mailto:${businessEmail}`}>{businessEmail}</a>}
        </Flex>
      </div>
    </Flex>
  );
}

export function ProjectSummary({ projectId }: Slots['project-summary']): ReactNode {
  const { t } = useTranslation();
  const { currentData: project, error, refetch } = useProjectQuery(projectId);
  if (!project) return <ProjectLoadState error={error} onRetry={refetch} />;

  return (
    <Card>
      <div className={styles.summary}>
        <Flex gap="middle" align="center">
          <Picture url={project.mainImageURL} alt="" className={styles.thumbnail} />
          <div>
            <p className={styles.muted}>{t('Project')}</p>
            <h2 className={styles.heading}>
              <bdi>{project.name}</bdi>
            </h2>
            <Address project={project} />
          </div>
        </Flex>
        <DeveloperDetails developerId={project.developerId} />
      </div>
    </Card>
  );
}
