import { setUpSite } from '../testing/test-site';
import { userCommand } from './user-command';

const { env } = process;
const site = setUpSite();

const reset = (email) => userCommand.parseAsync(['reset-password', email], { from: 'user' });
const signIn = async (password) =>
  (await site.call(null, 'POST /api/auth/signin', { email: 'admin@example.com', password })).status;

beforeEach(() => {
  const { DATA_DIR, DATABASE_URL } = site.settings;
  process.env = { DATA_DIR, DATABASE_URL };
});

afterEach(() => {
  process.env = env;
  jest.restoreAllMocks();
});

it('lets a sole admin who is locked out back in', async () => {
  for (let attempt = 0; attempt < 10; attempt += 1) await signIn('guess');
  expect(await signIn('guess')).toBe(429);

  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  await reset('Admin@example.com');
  const [, password] = /^Reset admin@example.com with password (\S+)$/.exec(log.mock.calls[0][0]);

  expect(await signIn(password)).toBe(200);
  expect((await site.call('admin', 'GET /api/profile')).status).toBe(401);
});

it('refuses an unknown email and a short password', async () => {
  await expect(reset('nobody@example.com')).rejects.toThrow('No account signs in as');
  process.env.NEW_PASSWORD = 'short';
  await expect(reset('admin@example.com')).rejects.toThrow('at least 10 characters');
});
