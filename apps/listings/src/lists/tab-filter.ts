import { allOf, contains, equals, oneOf } from '@agent-panel/api-client';
import { TAB_RULES, type Reviewer, type ReviewTab } from '@agent-panel/domain/listings';

export const REVIEW_SECTIONS: Record<Reviewer, string> = {
  admin: 'admin-reviewed',
  developer: 'developer-reviewed',
};

export function tabFilter(agentId: number, reviewer: Reviewer, tab: ReviewTab, text = ''): string {
  const { developerApprovalStatus, statusIds, withUndecided } = TAB_RULES[reviewer][tab];
  return allOf(
    equals('agentId', agentId),
    oneOf('developerApprovalStatus', [
      developerApprovalStatus,
      ...(withUndecided ? ['PENDING'] : []),
    ]),
    statusIds && oneOf('listingStatus.id', statusIds),
    contains('keywords', text),
  );
}
