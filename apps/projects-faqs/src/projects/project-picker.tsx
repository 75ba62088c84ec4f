import { useHost, type Slots } from '@agent-panel/remote-kit';
import {
  CardGrid,
  CardGridSkeleton,
  EmptyState,
  LoadFailure,
  OptionCard,
  Pager,
  SearchBox,
  usePageParam,
} from '@agent-panel/ui/core';
import { ApartmentOutlined, HomeOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useApprovedProjectsQuery } from '../projects-api';
import { ProjectCard } from './project-card';
import styles from './projects.module.css';

export function ProjectPicker({ onStandalone, onView, onAdd }: Slots['project-picker']): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const text = params['q'] ?? '';
  const { data, error, isFetching, refetch } = useApprovedProjectsQuery({ text, page });
  const searchRow = useRef<HTMLElement>(null);

  const searchFor = (q: string): void => setParams({ q, page: undefined }, { replace: true });

  function goToProjects(): void {
    searchRow.current?.scrollIntoView({ block: 'start' });
    searchRow.current?.querySelector('input')?.focus();
  }

  function results(): ReactNode {
    if (error)
      return (
        <LoadFailure
          title={t('Error Loading Projects')}
          description={t('Failed to fetch projects')}
          error={error}
          retryLabel={t('Try Again')}
          onRetry={refetch}
        />
      );
    if (!data) return <CardGridSkeleton />;
    if (data.totalElements === 0) {
      return (
        <EmptyState
          title={t('No Projects Found')}
          description={
            text
              ? t('No approved project has “{{text}}” in its name.', { text })
              : t('No project is approved yet. You can add a standalone property.')
          }
        >
          {text && <Button onClick={() => searchFor('')}>{t('Clear Search')}</Button>}
        </EmptyState>
      );
    }
    return (
      <div>
        <CardGrid busy={isFetching}>
          {data.content.map((project) => (
            <ProjectCard key={project.id} project={project} onView={onView} onAdd={onAdd} />
          ))}
        </CardGrid>
        <Pager page={data} onChange={setPage} />
      </div>
    );
  }

  return (
    <Flex vertical gap="middle">
      <h2 className={styles.heading}>{t('Choose an Option')}</h2>
      <div className={styles.options}>
        <OptionCard
          icon={<ApartmentOutlined />}
          title={t('Add to Existing Project')}
          description={t('List a property within an approved project.')}
          onClick={goToProjects}
        />
        <OptionCard
          icon={<HomeOutlined />}
          title={t('Add Standalone Property')}
          description={t('List a property that is not part of any project.')}
          onClick={onStandalone}
        />
      </div>
      <Flex ref={searchRow} wrap gap="small" align="center" justify="space-between">
        <h2 className={styles.heading}>{t('Select a Project')}</h2>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search projects...')}
          onSearch={searchFor}
        />
      </Flex>
      {results()}
    </Flex>
  );
}
