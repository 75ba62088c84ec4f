import { dealsSchemaTranslations } from '@agent-panel/validation/deals';
import type { ServerModule } from '../../platform/modules/server-module';
import { peopleRoutes } from './people-routes';

export const peopleModule: ServerModule = {
  routes: [peopleRoutes],
  translations: [
    dealsSchemaTranslations,
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export {
  dropUnrecorded,
  followAssignment,
  followCorrection,
  givePeople,
  handOverPeople,
} from './follow-records';
export { aliasesOf, hideClient, hidePerson, type Aliases } from './hide-person';
export { findMatch, personFor, takeTurnOn } from './match-person';
export {
  followOwner,
  forgetOwners,
  isFromTheirTime,
  isSameOwner,
  ownerSince,
  ownersOf,
} from './ownerships';
export {
  leadsRefiled,
  personCorrected,
  type LeadsRefiled,
  type PersonCorrected,
} from './people-news';
export { findKeptPerson, readContact, seePerson } from './people-queries';
export { mayBeContacted } from './do-not-contact';
export { recordsOf } from './person-records';
export type { Mention, Person } from './person-store';
export { phoneFragment, phoneSpellings } from './phone-search';
export {
  deletePeople,
  findWholePerson,
  forExport,
  peopleOfFirm,
  type WholePerson,
} from './whole-person';
export { keptBy as personKeptBy, seenBy as personSeenBy } from './person-scope';
export { recordingAdditions, removeAdditions } from './imported-details';
export { addDetails, hasDetails, peopleFor } from './imported-people';
export { isPlaceholder } from './match-person';
