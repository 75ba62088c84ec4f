import { setUpSite } from '../testing/test-site';
import { TABLE } from './every-route.access';

const isPublic = (row) => row === 'public' || row.isPublic;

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

it('marks as public exactly the routes that need no token', () => {
  // One that takes a token but needs none may have either kind of row.
  const decided = servedRoutes().filter(({ security }) => !security || security.length === 1);
  expect(decided.filter(({ route }) => isPublic(TABLE[route]))).toEqual(
    decided.filter(({ security }) => !security),
  );
});

describe.each(Object.entries(TABLE).filter(([, row]) => !isPublic(row)))(
  '%s',
  (route, { roles, stranger, prepare, hidesRecord, alsoAllows = [] }) => {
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

    for (const role of ROLES.filter((name) => ![...roles, ...alsoAllows].includes(name))) {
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
      expect([200, 201, 202, 204]).toContain(await callAs(roles[0]));
    });
  },
);
