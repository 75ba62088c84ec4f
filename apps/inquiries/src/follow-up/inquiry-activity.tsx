import { useCan } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import type { LeadPage } from '@agent-panel/validation/clients';
import type { Inquiry } from '@agent-panel/validation/leads';
import { Flex, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SameContactNotice } from '../leads/same-contact-notice';
import { TaskList } from '../tasks/task-list';
import { FollowUp } from './follow-up';
import styles from './follow-up.module.css';
import { LeadTimeline } from './lead-timeline';
import { Viewings } from './viewings';

interface Props {
  inquiry: Inquiry;
  page: LeadPage | undefined;
  error: unknown;
  onRetry(): void;
}

/** What comes next with a lead, and what has happened so far. */
export function InquiryActivity({ inquiry, page, error, onRetry }: Props): ReactNode {
  const { t } = useTranslation();
  const worksLeads = useCan('change-leads');
  // The lead's own follow-up has its place above.
  const tasks = page?.work?.tasks.filter(
    ({ kind, inquiryId }) => kind !== 'follow-up' || inquiryId !== inquiry.id,
  );

  return (
    <div>
      <SameContactNotice others={page?.sameContact} />
      <Flex vertical gap="large">
        {worksLeads && <FollowUp inquiry={inquiry} />}
        {tasks && (
          <section>
            <h2 className={styles.heading}>{t('Tasks')}</h2>
            <TaskList tasks={tasks} emptyText={t('No open tasks.')} />
          </section>
        )}
        {page && <Viewings inquiryId={inquiry.id} viewings={page.viewings} />}
        {Boolean(error) && (
          <LoadFailure
            title={t('The viewings and the timeline could not be loaded')}
            error={error}
            onRetry={onRetry}
          />
        )}
        {!error &&
          (page ? (
            <LeadTimeline inquiry={inquiry} entries={page.timeline} notes={page.work?.notes} />
          ) : (
            <Skeleton active />
          ))}
      </Flex>
    </div>
  );
}
