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
import { setUpSite } from '../testing/test-site';

/**
 * A row per route, kept beside the routes. `'public'` marks one that needs no token. The others have:
 * - `roles`: the roles that may call it. The first is the account whose call must succeed.
 * - `stranger`: an account of an allowed role that does not own the record, where there is a record.
 * - `prepare(site)`: makes the record and returns a valid call, as `{ url, body }`.
 */
const TABLE = {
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

const ROLES = ['admin', 'agent', 'developer', 'agency'];

const site = setUpSite();

function servedRoutes() {
  return Object.entries(site.app.swagger().paths).flatMap(([url, methods]) =>
    Object.entries(methods).map(([method, { security }]) => ({
      route: `${method.toUpperCase()} ${url}`,
      security,
    })),
  );
}

it('has a row for every route that the server serves, and no other', () => {
  expect(Object.keys(TABLE).sort()).toEqual(
    servedRoutes()
      .map(({ route }) => route)
      .sort(),
  );
});

it('marks as public exactly the routes that take no token', () => {
  const open = servedRoutes().filter(({ security }) => !security);
  expect(
    Object.keys(TABLE)
      .filter((route) => TABLE[route] === 'public')
      .sort(),
  ).toEqual(open.map(({ route }) => route).sort());
});

describe.each(Object.entries(TABLE).filter(([, row]) => row !== 'public'))(
  '%s',
  (route, { roles, stranger, prepare, hidesRecord }) => {
    const [method, path] = route.split(' ');
    let callAs;

    beforeAll(async () => {
      const { url = path, body } = (await prepare?.(site)) ?? {};
      callAs = async (account) => (await site.call(account, `${method} ${url}`, body)).status;
    });

    // A route that also serves public records answers for a private one as if it did not exist.
    it('refuses a call without a token', async () => {
      expect(await callAs(null)).toBe(hidesRecord ? 404 : 401);
    });

    for (const role of ROLES.filter((name) => !roles.includes(name))) {
      it(`refuses the role ${role}`, async () => {
        expect(await callAs(role)).toBe(hidesRecord ? 404 : 403);
      });
    }

    if (stranger) {
      it('refuses the wrong owner', async () => {
        expect([403, 404]).toContain(await callAs(stranger));
      });
    }

    it('serves the same call to its rightful caller', async () => {
      expect([200, 201, 204]).toContain(await callAs(roles[0]));
    });
  },
);
