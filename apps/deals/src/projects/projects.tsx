import { useCan } from '@agent-panel/remote-kit';
import { EmptyState, PagedList, RowList, Tag, usePageParam } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { SoldProject } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PageDialog } from './page-dialog';
import { PlanDialog } from './plan-dialog';
import { ProjectDialog } from './project-dialog';
import { useSoldProjectsQuery } from './projects-api';

export function Projects({ q }: { q: string }): ReactNode {
  const { t } = useTranslation();
  const keeps = useCan('keep-projects');
  const [page, setPage] = usePageParam();
  const [open, setOpen] = useState<{ isEditing?: boolean; project?: SoldProject }>({});
  const [pageOf, setPageOf] = useState<SoldProject>();
  const close = (): void => setOpen({});
  const query = useSoldProjectsQuery({ q, page, size: 20 });

  return (
    <>
      {keeps && (
        <div>
          <Button onClick={() => setOpen({ isEditing: true })}>{t('Add a Project')}</Button>
        </div>
      )}
      <PagedList
        query={query}
        onPage={setPage}
        empty={
          <EmptyState
            title={t('Nothing found')}
            description={t(
              'Managers and coordinators add the off-plan projects that the firm sells.',
            )}
          />
        }
      >
        {(projects) => (
          <RowList>
            {projects.map((project) => (
              <li key={project.id}>
                <span className={styles.words}>
                  <strong>
                    <bdi>{project.name}</bdi>
                  </strong>
                  <bdi className={styles.quiet}>{project.developerName}</bdi>
                  {project.feePercent !== null &&
                    t('Fee, {{percent}}%', { percent: project.feePercent })}
                </span>
                <div className={styles.actions}>
                  {!project.isOnSale && <Tag>{t('No longer sold')}</Tag>}
                  {project.paymentPlan.length > 0 && (
                    <Button size="small" onClick={() => setOpen({ project })}>
                      {t('Payment Plan')}
                    </Button>
                  )}
                  {project.hasPublicPage && (
                    <Button size="small" href={`/project/${project.id}`} target="_blank">
                      {t('View Page')}
                    </Button>
                  )}
                  {keeps && project.page && project.isOnSale && (
                    <Button size="small" onClick={() => setPageOf(project)}>
                      {t('Public Page')}
                    </Button>
                  )}
                  {keeps && (
                    <Button size="small" onClick={() => setOpen({ isEditing: true, project })}>
                      {t('Edit')}
                    </Button>
                  )}
                </div>
              </li>
            ))}
          </RowList>
        )}
      </PagedList>
      {pageOf && <PageDialog project={pageOf} onClose={() => setPageOf(undefined)} />}
      {open.isEditing ? (
        <ProjectDialog project={open.project} onClose={close} />
      ) : (
        open.project && <PlanDialog project={open.project} onClose={close} />
      )}
    </>
  );
}
