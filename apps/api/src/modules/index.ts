import type { ServerModule } from '../platform/modules/server-module';
import { accountsModule } from './accounts';
import { backupsModule } from './backups';
import { clientPagesModule } from './client-pages';
import { complianceModule } from './compliance';
import { firmsModule } from './firms';
import { brandModule } from './brand';
import { buyersModule } from './buyers';
import { clientReviewsModule } from './client-reviews';
import { dealsModule } from './deals';
import { documentsModule } from './documents';
import { draftsModule } from './drafts';
import { faqsModule } from './faqs';
import { importsModule } from './imports';
import { leadsModule } from './leads';
import { linksModule } from './links';
import { listingsModule } from './listings';
import { marketplaceModule } from './marketplace';
import { mediaModule } from './media';
import { meetingModule } from './meeting';
import { notificationsModule } from './notifications';
import { ownersModule } from './owners';
import { peopleModule } from './people';
import { placesModule } from './places';
import { portalsModule } from './portals';
import { privacyModule } from './privacy';
import { profilesModule } from './profiles';
import { projectsModule } from './projects';
import { referenceModule } from './reference';
import { releasesModule } from './releases';
import { siteModule } from './site';
import { soldProjectsModule } from './sold-projects';
import { tasksModule } from './tasks';
import { teamsModule } from './teams';

/** The one registry, from the lowest layer to the highest. */
export const MODULES: ServerModule[] = [
  brandModule,
  accountsModule,
  mediaModule,
  profilesModule,
  placesModule,
  referenceModule,
  notificationsModule,
  releasesModule,
  firmsModule,
  projectsModule,
  soldProjectsModule,
  draftsModule,
  listingsModule,
  faqsModule,
  peopleModule,
  tasksModule,
  leadsModule,
  clientReviewsModule,
  linksModule,
  ownersModule,
  buyersModule,
  dealsModule,
  documentsModule,
  complianceModule,
  clientPagesModule,
  meetingModule,
  privacyModule,
  teamsModule,
  importsModule,
  marketplaceModule,
  portalsModule,
  backupsModule,
  siteModule,
];
