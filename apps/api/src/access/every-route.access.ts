import { passwordAccess } from '../accounts/password.access';
import { accountAdminAccess } from '../accounts/account-admin.access';
import { sessionAccess } from '../accounts/session.access';
import { draftAccess } from '../drafts/draft.access';
import { faqAccess } from '../faqs/faq.access';
import { clientReviewAccess } from '../client-reviews/client-review.access';
import { inquiryAccess } from '../inquiries/inquiry.access';
import { invitationAccess } from '../invitations/invitation.access';
import { importAccess } from '../imports/import.access';
import { listingAccess } from '../listings/listing.access';
import { marketplaceAccess } from '../marketplace/marketplace.access';
import { mediaLibraryAccess } from '../media/media-library.access';
import { mediaAccess } from '../media/media.access';
import { notificationAccess } from '../notifications/notification.access';
import { placeAccess } from '../places/place.access';
import { profileAccess } from '../profile/profile.access';
import { projectAccess } from '../projects/project.access';
import { referenceAccess } from '../reference/reference.access';
import { siteAccess } from '../site/site.access';
import { teamAccess } from '../teams/team.access';

/**
 * A row per route, kept beside the routes. `'public'` marks one that needs no token. The others have:
 * - `roles`: the roles that may call it. The first is the account whose call must succeed.
 * - `stranger`: an account of an allowed role that does not own the record, where there is a record.
 * - `prepare(site)`: makes the record and returns a valid call, as `{ url, body }`.
 *
 * A public route that creates something has `{ isPublic: true, prepare }`, so that it can be repeated.
 */
export const TABLE = {
  ...accountAdminAccess,
  ...draftAccess,
  ...faqAccess,
  ...clientReviewAccess,
  ...inquiryAccess,
  ...invitationAccess,
  ...importAccess,
  ...listingAccess,
  ...marketplaceAccess,
  ...mediaLibraryAccess,
  ...mediaAccess,
  ...notificationAccess,
  ...passwordAccess,
  ...placeAccess,
  ...profileAccess,
  ...projectAccess,
  ...referenceAccess,
  ...sessionAccess,
  ...siteAccess,
  ...teamAccess,
};
