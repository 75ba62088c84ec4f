import { EmptyState, PagedList, PageHeader, RowList, usePageParam } from '@agent-panel/ui/core';
import type { UnfinishedJob } from '@agent-panel/validation/core';
import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { JobRow } from './job-row';
import { useJobsQuery } from './jobs-api';
import { LastBackup } from './last-backup';

export function JobsView(): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = usePageParam();

  return (
    <>
      <PageHeader
        title={t('Background Work')}
        description={t('The last backup, and work that did not succeed at the first try.')}
      />
      <LastBackup />
      <PagedList<UnfinishedJob>
        query={useJobsQuery(page, { pollingInterval: 5000 })}
        failure={t('Failed to fetch background work')}
        empty={<EmptyState icon={<CheckCircleOutlined />} title={t('Nothing has failed')} />}
        onPage={setPage}
      >
        {(jobs) => (
          <RowList>
            {jobs.map((job) => (
              <JobRow key={job.id} job={job} />
            ))}
          </RowList>
        )}
      </PagedList>
    </>
  );
}
