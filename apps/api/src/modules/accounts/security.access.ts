import { TOTP } from 'otpauth';
import { EVERY_ROLE, PASSWORD } from '../../testing/test-site';

const body = { password: PASSWORD };

/** An account of its own, since these change how it signs in. */
const own = (name, prepare) => ({
  roles: [name, ...EVERY_ROLE],
  prepare: (site) => site.addAccount(name, 5).then(() => prepare(site)),
});

export const securityAccess = {
  'POST /api/auth/forgot-password': 'public',
  'POST /api/auth/reset-password': 'public',
  'GET /api/auth/sessions': { roles: EVERY_ROLE },
  'DELETE /api/auth/sessions/{id}': {
    ...own('ending', async (site) => {
      const [{ id }] = (await site.call('ending', 'GET /api/auth/sessions')).body;
      return { url: `/api/auth/sessions/${id}` };
    }),
    stranger: 'agent2',
  },
  'PUT /api/auth/second-factor/secret': own('beginning', () => ({ body })),
  'PUT /api/auth/second-factor/on': own('confirming', async (site) => {
    const { secret } = (await site.call('confirming', 'PUT /api/auth/second-factor/secret', body))
      .body;
    return { body: { code: new TOTP({ secret }).generate() } };
  }),
  'PUT /api/auth/second-factor/off': own('removing', () => ({ body })),
};
