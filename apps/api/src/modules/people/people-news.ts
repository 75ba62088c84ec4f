import { announcement } from '../../platform/modules/announcement';
import type { Mention } from './person-store';

export interface LeadsRefiled {
  fromId: number;
  toId: number;
  /** For a parting. A merge takes them all. */
  inquiryId?: number;
}

export const leadsRefiled = announcement<LeadsRefiled>();

export interface PersonCorrected {
  personId: number;
  actorId: number;
  /** What a record of theirs should say now: the same object if it has nothing that was replaced. */
  correct(said: Mention): Mention;
}

export const personCorrected = announcement<PersonCorrected>();
