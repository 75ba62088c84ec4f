import { PhrasedError } from '@agent-panel/domain/core';
import type { Problem } from '../adverts/problems';

/** One listing cannot go out, for a reason that its advertiser can mend. */
export class ListingFailure extends PhrasedError {
  constructor(
    readonly problem: Problem,
    /** Whether an advert that the portal calls live cannot be seen either. */
    readonly hidesAdvert = false,
  ) {
    super(problem.message);
  }
}
