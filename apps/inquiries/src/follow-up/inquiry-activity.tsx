import { useCan } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { Flex, Skeleton } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LIVE } from '../inquiries-api';
import { useActivityQuery } from '../leads-api';
import { SameContactNotice } from '../leads/same-contact-notice';
import { FollowUp } from './follow-up';
import { LeadTimeline } from './lead-timeline';
import { Viewings } from './viewings';

/** What comes next with a lead, and what has happened so far. */
export function InquiryActivity({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const { t } = useTranslation();
  const { data, error, refetch } = useActivityQuery(inquiry.id, LIVE);
  const worksLeads = useCan('change-leads');

  return (
    <div>
      <SameContactNotice others={data?.sameContact} />
      <Flex vertical gap="large">
        {worksLeads && <FollowUp inquiry={inquiry} />}
        {data && <Viewings inquiryId={inquiry.id} viewings={data.viewings} />}
        {error && (
          <LoadFailure
            title={t('The viewings and the timeline could not be loaded')}
            error={error}
            onRetry={refetch}
          />
        )}
        {!error &&
          (data ? <LeadTimeline inquiry={inquiry} entries={data.timeline} /> : <Skeleton active />)}
      </Flex>
    </div>
  );
}
