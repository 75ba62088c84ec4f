import type { Kysely } from 'kysely';
import type { SecretsTable } from '../accounts/access-tokens';
import type { AccountsTable } from '../accounts/account-store';
import type { EndedSessionsTable } from '../accounts/ended-sessions';
import type { SessionsTable } from '../accounts/session-store';
import type { DraftsTable } from '../drafts/draft-store';
import type { FaqsTable } from '../faqs/faq-store';
import type {
  ClientReviewLikesTable,
  ClientReviewsTable,
} from '../client-reviews/client-review-store';
import type { RequestKeysTable } from '../http/create-once';
import type { RateLimitsTable } from '../http/rate-limits';
import type { InquiriesTable } from '../inquiries/inquiries-table';
import type { InquiryEventsTable } from '../inquiries/timeline';
import type { ViewingsTable } from '../inquiries/viewing-store';
import type { InvitationsTable } from '../invitations/invitation-changes';
import type { ImportChangesTable } from '../imports/import-changes';
import type { ImportsTable } from '../imports/import-history';
import type { ListingEventsTable } from '../listings/listing-history';
import type { ReferenceCountersTable } from '../listings/listing-references';
import type { ListingsTable } from '../listings/listings-table';
import type { UploadsTable } from '../media/upload-store';
import type { NotificationsTable } from '../notifications/notification-store';
import type { ProfilesTable } from '../profile/profiles-table';
import type { ProjectsTable } from '../projects/projects-table';
import type { ReferenceItemsTable } from '../reference/reference-store';
import type { ReleasesTable } from '../releases/release-store';
import type { ShellVersionsTable } from '../releases/shell-versions';

/**
 * Columns keep to what SQLite and PostgreSQL read back alike: flags are 0 or 1, times are ISO
 * text in UTC, and a list that is only ever read with its row is JSON text.
 */
export interface Tables {
  accounts: AccountsTable;
  drafts: DraftsTable;
  faqs: FaqsTable;
  clientReviewLikes: ClientReviewLikesTable;
  clientReviews: ClientReviewsTable;
  inquiries: InquiriesTable;
  inquiryEvents: InquiryEventsTable;
  invitations: InvitationsTable;
  importChanges: ImportChangesTable;
  imports: ImportsTable;
  listingEvents: ListingEventsTable;
  listings: ListingsTable;
  notifications: NotificationsTable;
  profiles: ProfilesTable;
  projects: ProjectsTable;
  rateLimits: RateLimitsTable;
  referenceCounters: ReferenceCountersTable;
  referenceItems: ReferenceItemsTable;
  releases: ReleasesTable;
  requestKeys: RequestKeysTable;
  secrets: SecretsTable;
  sessions: SessionsTable;
  endedSessions: EndedSessionsTable;
  shellVersions: ShellVersionsTable;
  uploads: UploadsTable;
  viewings: ViewingsTable;
}

/** The database, or a transaction on it. Inside a transaction, using the outer handle hangs SQLite. */
export type Db = Kysely<Tables>;

export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);
