import { sessionRoutes } from './accounts/session-routes';
import { listingRoutes } from './listings/listing-routes';
import { approvalRoutes } from './listings/approval-routes';
import { mediaRoutes } from './media/media-routes';
import { placeRoutes } from './places/place-routes';
import { profileRoutes } from './profile/profile-routes';
import { referenceRoutes } from './reference/reference-routes';
import { siteRoutes } from './site/site-routes';

export const ROUTES = [
  listingRoutes,
  mediaRoutes,
  placeRoutes,
  profileRoutes,
  referenceRoutes,
  approvalRoutes,
  sessionRoutes,
  siteRoutes,
];
