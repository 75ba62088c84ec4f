import { useCan, useHost } from '@agent-panel/remote-kit';
import { PageHeader } from '@agent-panel/ui/core';
import type { Listing } from '@agent-panel/validation/listings';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionButtons } from '../deciding/decision-buttons';
import { Refusals } from '../deciding/refusals';
import { RejectDialog } from '../deciding/reject-dialog';
import { useDecisions } from '../deciding/use-decisions';
import { ReviewTabs } from '../lists/review-tabs';
import { ApprovalProgress } from './approve-all';
import { ListingDialog } from './listing-dialog';
import {
  useApproveListingMutation,
  useApproveSeveralMutation,
  useRejectListingMutation,
} from './queue-api';
import { QueueCards } from './queue-cards';
import { canDecide, underReview } from './queue-rules';

/** An admin's queue and a developer's: they differ in their filter and their calls alone. A manager's is an admin's. */
function Queue({ firmId }: { firmId: number | null }): ReactNode {
  const { t } = useTranslation();
  const reviewer = useCan('develop-projects') ? 'developer' : 'admin';
  const { navigation, config } = useHost();
  const { params, setParams } = navigation;
  const [approveListing] = useApproveListingMutation();
  const [approveSeveral] = useApproveSeveralMutation();
  const [rejectListing] = useRejectListingMutation();
  const { decide, isBusy, ...refusals } = useDecisions<Listing>(({ name }) => name);
  const [rejecting, setRejecting] = useState<Listing>();
  const openId = params['listing'];
  const close = (): void => setParams({ listing: undefined });

  async function finish(decision: Promise<boolean>): Promise<boolean> {
    const isDone = await decision;
    if (isDone && openId) close();
    return isDone;
  }

  /** Several go in one call, so that their agent hears once. */
  function approver(listings: Listing[]): (listing: Listing) => Promise<unknown> {
    if (listings.length === 1) return (listing) => approveListing({ reviewer, listing }).unwrap();
    const answer = approveSeveral(listings).unwrap();
    return async (listing) => {
      const refusal = (await answer).refused.find(({ id }) => id === listing.id);
      if (refusal) throw new Error(refusal.message);
    };
  }

  const approve = (listings: Listing[]): Promise<boolean> =>
    finish(
      decide(
        listings,
        approver(listings),
        (count) =>
          t('{{count}} properties approved', { count, defaultValue_one: 'Property approved' }),
        t('Failed to approve property'),
      ),
    );

  // Among the approved, an admin's Reject takes the listing down, whatever waits beside it.
  const rejectsChanges = (listing: Listing): boolean =>
    underReview(listing) !== listing && (reviewer === 'developer' || params['tab'] !== 'approved');

  const reject = (listing: Listing, reason: string): Promise<boolean> =>
    finish(
      decide(
        [listing],
        () =>
          rejectListing({
            reviewer,
            listing,
            reason,
            wholeListing: Boolean(listing.pendingEdit) && !rejectsChanges(listing),
          }).unwrap(),
        () => (rejectsChanges(listing) ? t('Changes rejected') : t('Property rejected')),
        t('Failed to reject property'),
      ),
    );

  const canApprove = (listing: Listing): boolean =>
    canDecide(reviewer, 'approve', listing) &&
    !(reviewer === 'admin' && config.requiresPermit && underReview(listing).permitProblem);

  const buttons = (listing: Listing): ReactNode => (
    <DecisionButtons
      isBusy={isBusy}
      onApprove={canApprove(listing) && (() => approve([listing]))}
      onReject={canDecide(reviewer, 'reject', listing) && (() => setRejecting(listing))}
    />
  );

  return (
    <>
      <PageHeader
        title={t('Property Queue')}
        description={
          reviewer === 'admin'
            ? t('A property goes public as soon as you approve it.')
            : t('Properties that agents place in your projects come to you, then go to an admin.')
        }
      />
      {!openId && <Refusals {...refusals} />}
      {params['run'] && <ApprovalProgress key={params['run']} runId={params['run']} />}
      <ReviewTabs>
        {(tab) => (
          <QueueCards
            firmId={firmId}
            reviewer={reviewer}
            tab={tab}
            isBusy={isBusy}
            buttons={buttons}
            onApprove={approve}
            onOpen={({ id }) => {
              refusals.dismiss();
              setParams({ listing: id });
            }}
          />
        )}
      </ReviewTabs>
      {openId && (
        <ListingDialog
          id={openId}
          notice={<Refusals {...refusals} />}
          buttons={buttons}
          onClose={close}
        />
      )}
      <RejectDialog
        item={rejecting}
        title={
          rejecting && rejectsChanges(rejecting) ? t('Reject the changes') : t('Reject Property')
        }
        note={t('This reason will be shared with the property owner.')}
        isBusy={isBusy}
        onReject={reject}
        onClose={() => setRejecting(undefined)}
      />
    </>
  );
}

export const PropertyQueueView = (): ReactNode => <Queue firmId={null} />;

export const FirmQueueView = (): ReactNode => <Queue firmId={useHost().firmId} />;
