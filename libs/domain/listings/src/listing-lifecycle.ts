import { phrase, inWords, type Phrase } from '@agent-panel/domain/core';
import { LISTING_STATUS, LISTING_STATUS_NAMES, type ReviewStatus } from './listing-status';
import { AWAITING_DEVELOPER } from './review-tabs';

export interface ReviewState extends ReviewStatus {
  approvedTime: string | null;
  developerApprovedTime: string | null;
  rejectedOrBlockReason: string | null;
  developerRejectReason: string | null;
}

export type ListingEvent =
  | { type: 'edit' | 'developer-approve' | 'admin-approve' }
  | { type: 'developer-reject' | 'admin-reject'; reason: string | null };

export interface EventContext {
  inProject: boolean;
  now: string;
}

export type Transition = { allowed: true; state: ReviewState } | { allowed: false; reason: string };

/** The state of a listing that was just created or imported. */
export function submittedState({ inProject, now }: EventContext): ReviewState {
  return {
    statusId: inProject ? LISTING_STATUS.projectPending : LISTING_STATUS.pending,
    developerApprovalStatus: inProject ? 'PENDING' : 'APPROVED',
    approvedTime: null,
    developerApprovedTime: inProject ? null : now,
    rejectedOrBlockReason: null,
    developerRejectReason: null,
  };
}

export function awaitsDeveloper({ statusId, developerApprovalStatus }: ReviewStatus): boolean {
  return (
    developerApprovalStatus === AWAITING_DEVELOPER.developerApprovalStatus &&
    AWAITING_DEVELOPER.statusIds.includes(statusId)
  );
}

export function statePhrase(state: ReviewStatus): Phrase {
  const name = phrase(LISTING_STATUS_NAMES[state.statusId]);
  if (awaitsDeveloper(state)) return phrase('{{name}}, and waits for its developer', { name });
  return state.developerApprovalStatus === 'REJECTED'
    ? phrase('{{name}}, and rejected by its developer', { name })
    : name;
}

/** Why a move is not allowed. */
export const wrongState = (state: ReviewStatus): Phrase =>
  phrase('This cannot be done while the listing is {{value}}.', { value: statePhrase(state) });

/** Decides every move that a stored listing can make. */
export function transition(
  state: ReviewState,
  event: ListingEvent,
  context: EventContext,
): Transition {
  const change = changeFor(state, event, context);
  return change
    ? { allowed: true, state: { ...reviewStateOf(state), ...change } }
    : {
        allowed: false,
        reason: inWords(wrongState(state)),
      };
}

function changeFor(
  state: ReviewState,
  event: ListingEvent,
  { inProject, now }: EventContext,
): Partial<ReviewState> | null {
  const adminRejected = state.statusId === LISTING_STATUS.adminRejected;
  const awaitsAdmin =
    state.developerApprovalStatus === 'APPROVED' &&
    state.statusId !== LISTING_STATUS.public &&
    !adminRejected;

  switch (event.type) {
    case 'edit':
      return {
        statusId: LISTING_STATUS.pending,
        approvedTime: null,
        // The admin sees, on the next review, what the edit was meant to mend.
        rejectedOrBlockReason: adminRejected ? state.rejectedOrBlockReason : null,
        ...(inProject && {
          developerApprovalStatus: 'PENDING',
          developerApprovedTime: null,
          developerRejectReason: null,
        }),
      };
    case 'developer-approve':
      return awaitsDeveloper(state)
        ? {
            statusId: LISTING_STATUS.developerApproved,
            developerApprovalStatus: 'APPROVED',
            developerApprovedTime: now,
          }
        : null;
    case 'developer-reject':
      return awaitsDeveloper(state)
        ? { developerApprovalStatus: 'REJECTED', developerRejectReason: event.reason }
        : null;
    case 'admin-approve':
      return awaitsAdmin
        ? { statusId: LISTING_STATUS.public, approvedTime: now, rejectedOrBlockReason: null }
        : null;
    case 'admin-reject':
      return adminRejected
        ? null
        : {
            statusId: LISTING_STATUS.adminRejected,
            approvedTime: null,
            rejectedOrBlockReason: event.reason,
          };
  }
}

/** Callers pass whole listings; the result holds the review fields alone, ready to be stored. */
function reviewStateOf(listing: ReviewState): ReviewState {
  return {
    statusId: listing.statusId,
    developerApprovalStatus: listing.developerApprovalStatus,
    approvedTime: listing.approvedTime,
    developerApprovedTime: listing.developerApprovedTime,
    rejectedOrBlockReason: listing.rejectedOrBlockReason,
    developerRejectReason: listing.developerRejectReason,
  };
}
