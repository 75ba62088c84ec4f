import { announcement } from '../../platform/modules/announcement';

/** The ids of leads that have just been stored, or whose name, phone or email may have changed. */
export const leadsDescribed = announcement<number[]>();
