import type { Migration } from '../migration';
import { accounts } from './001-accounts';
import { referenceAndUploads } from './002-reference-and-uploads';
import { listings } from './003-listings';
import { faqs } from './004-faqs';
import { profiles } from './005-profiles';
import { inquiries } from './006-inquiries';
import { clientReviews } from './007-client-reviews';
import { invitations } from './008-invitations';
import { imports } from './009-imports';
import { releases } from './010-releases';
import { reviewDesk } from './011-review-desk';
import { notifications } from './012-notifications';
import { publicSearch } from './013-public-search';
import { adverts } from './014-adverts';
import { leadFollowUp } from './015-lead-follow-up';
import { drafts } from './016-drafts';
import { importUpdates } from './017-import-updates';
import { importUndo } from './018-import-undo';
import { saidOnce } from './019-said-once';
import { endingsAndCorrections } from './020-endings-and-corrections';
import { actorsAndJobs } from './021-actors-and-jobs';
import { wordIndexes } from './022-word-indexes';
import { purges } from './023-purges';
import { releaseTokens } from './024-release-tokens';
import { pendingEdits } from './025-pending-edits';
import { places } from './026-places';
import { advertFacts } from './027-advert-facts';
import { firms } from './028-firms';
import { gettingIn } from './029-getting-in';
import { portals } from './030-portals';
import { clients } from './032-clients';
import { deals } from './033-deals';
import { photoCopies } from './034-photo-copies';
import { pushAndLeadImports } from './035-push-and-lead-imports';
import { yearlyPrices } from './036-yearly-prices';
import { rightByDefault } from './037-right-by-default';
import { importedValues } from './038-imported-values';
import { people } from './040-people';
import { oneOwnershipRule } from './041-one-ownership-rule';
import { secretLinks } from './042-secret-links';
import { memberships } from './043-memberships';
import { freshAdverts } from './044-fresh-adverts';
import { tasks } from './045-tasks';
import { releaseRuns } from './046-release-runs';
import { dealMoney } from './047-deal-money';
import { workingDay } from './048-working-day';
import { portalChecks } from './049-portal-checks';
import { leadSources } from './050-lead-sources';
import { firmHistory } from './051-firm-history';
import { dealFiles } from './052-deal-files';
import { firmIndexes } from './053-firm-indexes';
import { backupsAndWebsite } from './054-backups-and-website';
import { projectPages } from './055-project-pages';
import { importedDetails } from './056-imported-details';
import { closedDeals } from './057-closed-deals';

/** They run in the order of their names. A released one is never edited: add the next number. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-reference-and-uploads': referenceAndUploads,
  '003-listings': listings,
  '004-faqs': faqs,
  '005-profiles': profiles,
  '006-inquiries': inquiries,
  '007-client-reviews': clientReviews,
  '008-invitations': invitations,
  '009-imports': imports,
  '010-releases': releases,
  '011-review-desk': reviewDesk,
  '012-notifications': notifications,
  '013-public-search': publicSearch,
  '014-adverts': adverts,
  '015-lead-follow-up': leadFollowUp,
  '016-drafts': drafts,
  '017-import-updates': importUpdates,
  '018-import-undo': importUndo,
  '019-said-once': saidOnce,
  '020-endings-and-corrections': endingsAndCorrections,
  '021-actors-and-jobs': actorsAndJobs,
  '022-word-indexes': wordIndexes,
  '023-purges': purges,
  '024-release-tokens': releaseTokens,
  '025-pending-edits': pendingEdits,
  '026-places': places,
  '027-advert-facts': advertFacts,
  '028-firms': firms,
  '029-getting-in': gettingIn,
  '030-portals': portals,
  '032-clients': clients,
  '033-deals': deals,
  '034-photo-copies': photoCopies,
  '035-push-and-lead-imports': pushAndLeadImports,
  '036-yearly-prices': yearlyPrices,
  '037-right-by-default': rightByDefault,
  '038-imported-values': importedValues,
  '040-people': people,
  '041-one-ownership-rule': oneOwnershipRule,
  '042-secret-links': secretLinks,
  '043-memberships': memberships,
  '044-fresh-adverts': freshAdverts,
  '045-tasks': tasks,
  '046-release-runs': releaseRuns,
  '047-deal-money': dealMoney,
  '048-working-day': workingDay,
  '049-portal-checks': portalChecks,
  '050-lead-sources': leadSources,
  '051-firm-history': firmHistory,
  '052-deal-files': dealFiles,
  '053-firm-indexes': firmIndexes,
  '054-backups-and-website': backupsAndWebsite,
  '055-project-pages': projectPages,
  '056-imported-details': importedDetails,
  '057-closed-deals': closedDeals,
};
