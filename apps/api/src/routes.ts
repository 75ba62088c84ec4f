import { passwordRoutes } from './accounts/password-routes';
import { accountAdminRoutes } from './accounts/account-admin-routes';
import { sessionRoutes } from './accounts/session-routes';
import { draftRoutes } from './drafts/draft-routes';
import { faqRoutes } from './faqs/faq-routes';
import { clientReviewRoutes } from './client-reviews/client-review-routes';
import { moderationRoutes } from './client-reviews/moderation-routes';
import { inquiryRoutes } from './inquiries/inquiry-routes';
import { leadRoutes } from './inquiries/lead-routes';
import { viewingRoutes } from './inquiries/viewing-routes';
import { invitationRoutes } from './invitations/invitation-routes';
import { importRoutes } from './imports/import-routes';
import { listingRoutes } from './listings/listing-routes';
import { approvalRoutes } from './listings/approval-routes';
import { publicAgentRoutes } from './marketplace/public-agent-routes';
import { publicListingRoutes } from './marketplace/public-listing-routes';
import { mediaLibraryRoutes } from './media/media-library-routes';
import { mediaRoutes } from './media/media-routes';
import { notificationRoutes } from './notifications/notification-routes';
import { placeRoutes } from './places/place-routes';
import { profileOptionRoutes } from './profile/profile-option-routes';
import { profileRoutes } from './profile/profile-routes';
import { developerRoutes } from './projects/developer-routes';
import { projectRoutes } from './projects/project-routes';
import { submissionRoutes } from './projects/submission-routes';
import { referenceRoutes } from './reference/reference-routes';
import { releaseRoutes } from './releases/release-routes';
import { siteRoutes } from './site/site-routes';
import { teamRoutes } from './teams/team-routes';

export const ROUTES = [
  accountAdminRoutes,
  developerRoutes,
  draftRoutes,
  faqRoutes,
  clientReviewRoutes,
  inquiryRoutes,
  leadRoutes,
  viewingRoutes,
  invitationRoutes,
  importRoutes,
  listingRoutes,
  mediaLibraryRoutes,
  mediaRoutes,
  notificationRoutes,
  passwordRoutes,
  moderationRoutes,
  placeRoutes,
  profileOptionRoutes,
  profileRoutes,
  projectRoutes,
  publicAgentRoutes,
  publicListingRoutes,
  referenceRoutes,
  approvalRoutes,
  sessionRoutes,
  releaseRoutes,
  siteRoutes,
  submissionRoutes,
  teamRoutes,
];
