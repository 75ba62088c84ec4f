import { allOf, anyOf, contains, equals, oneOf } from '@agent-panel/api-client';
import {
  LISTING_STATUS,
  TAB_RULES,
  type Reviewer,
  type ReviewTab,
} from '@agent-panel/domain/listings';

export const REVIEW_SECTIONS: Record<Reviewer, string> = {
  admin: 'admin-reviewed',
  developer: 'developer-reviewed',
};

/** An approved listing is also in the tab of the changes that wait beside it. */
export function tabFilter(agentId: number, reviewer: Reviewer, tab: ReviewTab, text = ''): string {
  const { developerApprovalStatus, statusIds, withUndecided } = TAB_RULES[reviewer][tab];
  const meetsRule = (subject: string): string =>
    allOf(
      oneOf(`${subject}developerApprovalStatus`, [
        developerApprovalStatus,
        ...(withUndecided ? ['PENDING'] : []),
      ]),
      statusIds && oneOf(`${subject}listingStatus.id`, statusIds),
    );
  const isForApproved = statusIds?.includes(LISTING_STATUS.public);
  return allOf(
    equals('agentId', agentId),
    isForApproved ? meetsRule('') : anyOf(meetsRule(''), meetsRule('pendingEdit.')),
    contains('keywords', text),
  );
}
