import type { DealStage } from '@agent-panel/domain/deals';
import { announcement } from '../../platform/modules/announcement';
import type { StoredDeal } from './deals-table';

/** A deal is new, or has another client, owner, developer or co-broker. */
export const partiesChanged = announcement<{ dealId: number }>();

/** Announced before the move, so a listener can refuse it. The stage is null for a deletion. The deal has the price that the move gives it. */
export const dealMoving = announcement<{ deal: StoredDeal; stage: DealStage | null }>();

/** Someone who is no manager is about to change a won deal's price or parties. A listener can refuse it. */
export const wonDealChanging = announcement<{ deal: StoredDeal }>();
