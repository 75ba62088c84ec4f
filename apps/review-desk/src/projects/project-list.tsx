import type { ReviewTab } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import {
  PagedList,
  Picture,
  RowList,
  SearchBox,
  useFormat,
  usePageParam,
} from '@agent-panel/ui/core';
import { FieldChanges } from '@agent-panel/ui/listings';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { Button, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../desk.module.css';
import { NoMatches } from '../lists/no-matches';
import { useSearchParam } from '../lists/use-search-param';
import { ProjectStatus } from './project-status';
import { useProjectsQuery } from './projects-api';
import { WithdrawButton } from './withdraw-button';

interface Props {
  status?: ReviewTab;
  empty: ReactNode;
  buttons(project: ProjectSubmission): ReactNode;
  onOpen?(): void;
}

export function ProjectList({ status, empty, buttons, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { setParams } = useHost().navigation;
  const [page, setPage] = usePageParam();
  const [text, search] = useSearchParam();

  function open({ id }: ProjectSubmission): void {
    onOpen?.();
    setParams({ project: id });
  }

  const row = (project: ProjectSubmission): ReactNode => (
    <li key={project.id}>
      <Picture url={project.mainImageURL} alt="" className={styles.thumbnail} />
      <div className={styles.words}>
        <div className={styles.title}>
          <strong>
            <bdi>{project.name}</bdi>
          </strong>
          <ProjectStatus project={project} />
        </div>
        <p className={styles.quiet}>
          <bdi>{project.address}</bdi>
        </p>
        <span>{t('From {{price}}', { price: format.money(project.amount) })}</span>
        {project.reviewStatus === 'rejected' && (
          <Typography.Text type="danger">
            <bdi>{project.rejectionReason}</bdi>
          </Typography.Text>
        )}
        <FieldChanges changes={project.changes} />
      </div>
      <Flex wrap gap="small">
        <Button onClick={() => open(project)}>{t('View')}</Button>
        <WithdrawButton project={project} />
        {buttons(project)}
      </Flex>
    </li>
  );

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          className={styles.search}
          value={text}
          placeholder={t('Search projects...')}
          onSearch={search}
        />
      </div>
      <PagedList<ProjectSubmission>
        query={useProjectsQuery({ status, search: text, page })}
        failure={t('Failed to fetch projects')}
        empty={text ? <NoMatches /> : empty}
        onPage={setPage}
      >
        {(projects) => <RowList>{projects.map(row)}</RowList>}
      </PagedList>
    </>
  );
}
