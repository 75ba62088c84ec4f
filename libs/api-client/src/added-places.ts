import { learnPlaces, type AddedPlaces } from '@agent-panel/domain/core';
import { callTo } from './call-to';
import type { Call } from './request';

/** The endpoint by which an app learns the communities and spellings that admins have added. */
export const ADDED_PLACES = {
  query: (): Call => callTo('GET /api/areas/added'),
  transformResponse(places: AddedPlaces): AddedPlaces {
    learnPlaces(places);
    return places;
  },
};
