import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, request } from 'node:http';
import path from 'node:path';
import { scheduledBackup } from '../../modules/backups/scheduled-backup';
import { setUpMail } from '../../testing/test-mail';
import { PASSWORD, setUpSite } from '../../testing/test-site';
import { checkDisk } from './check-storage';
import { examine } from './examine';

const mail = setUpMail();
const trusting = setUpSite({ TRUSTED_PROXIES: '127.0.0.1' });
const wary = setUpSite({ PUBLIC_URL: 'https://panel.example.com' });
const proxies = [];

/** The address of a proxy in front of a site, which adds these headers. */
async function behindProxy({ app }, added) {
  if (!app.server.listening) await app.listen({ port: 0, host: '127.0.0.1' });
  const { port } = app.server.address();
  const proxy = createServer(({ url, headers }, reply) =>
    request(
      { host: '127.0.0.1', port, path: url, headers: { ...headers, ...added }, agent: false },
      (answer) => answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    ).end(),
  );
  proxies.push(proxy);
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${proxy.address().port}`;
}

afterEach(() => proxies.splice(0).forEach((proxy) => proxy.close()));

const FORWARDED = { 'x-forwarded-for': '203.0.113.7' };
const NOWHERE = 'http://127.0.0.1:1';
const finding = (level, text) => ({ level, text: expect.stringContaining(text) });

it('finds only a shared disk wrong with a site that is set up, until its backup is late or gone', async () => {
  const BACKUP_TO = path.join(trusting.settings.DATA_DIR, 'backups');
  const PUBLIC_URL = await behindProxy(trusting, FORWARDED);
  const settings = {
    ...trusting.settings,
    ...mail.variables,
    PUBLIC_URL,
    BACKUP_TO,
    MAIL_FROM: 'us@example.com',
  };
  expect((await examine(settings)).backup).toEqual(finding('warn', 'none yet'));

  await scheduledBackup.run({ ...trusting.app, settings });
  const { disk, ...others } = await examine(settings);
  // With PostgreSQL and a bucket, the site keeps nothing on the backups' disk.
  expect(disk.level).toBe(settings.DATABASE_URL && settings.bucket ? 'ok' : 'warn');
  const onDisk = { ...settings, bucket: undefined };
  expect(await checkDisk(onDisk)).toEqual(finding('warn', 'The backups are on that disk too'));
  expect(await checkDisk({ ...onDisk, BACKUP_TO: undefined })).toEqual(finding('ok', 'GB free'));
  expect(Object.values(others).map(({ level }) => level)).toEqual(Array(5).fill('ok'));

  const moved = await examine({ ...settings, BACKUP_TO: `${BACKUP_TO}-2` });
  expect(moved.backup).toEqual(finding('FAIL', 'is not in'));
  await trusting.db.updateTable('backups').set({ startedAt: '2020-01-01T00:00:00.000Z' }).execute();
  expect((await examine(settings)).backup).toEqual(finding('FAIL', 'is from 2020'));
});

it.each([
  ['is not trusted', wary, FORWARDED, finding('FAIL', 'Set TRUSTED_PROXIES')],
  [
    'names another protocol',
    trusting,
    { ...FORWARDED, 'x-forwarded-proto': 'https' },
    finding('FAIL', 'X-Forwarded-Proto'),
  ],
  ['hides the host', trusting, { ...FORWARDED, host: 'upstream' }, finding('warn', 'Host header')],
])('says what to do about a proxy that %s', async (_what, site, headers, expected) => {
  const PUBLIC_URL = await behindProxy(site, headers);
  expect((await examine({ ...site.settings, PUBLIC_URL })).proxy).toEqual(expected);
});

it('goes on after a failure, and makes no key and no site', async () => {
  const settings = {
    ...wary.settings,
    PUBLIC_URL: NOWHERE,
    SMTP_URL: 'smtp://127.0.0.1:1',
    ENCRYPTION_KEY: undefined,
  };
  expect(await examine(settings)).toMatchObject({
    address: finding('FAIL', 'does not answer'),
    mail: finding('FAIL', 'Check SMTP_URL'),
    key: finding('FAIL', 'There is none'),
    backup: finding('warn', 'Set BACKUP_TO'),
  });
  expect(await wary.app.files.read('encryption.key')).toBeNull();

  const DATA_DIR = path.join(settings.DATA_DIR, 'elsewhere');
  const { key } = await examine({ ...settings, DATA_DIR, DATABASE_URL: undefined });
  expect(key).toEqual(finding('FAIL', 'There is no site'));
  expect(existsSync(DATA_DIR)).toBe(false);
});

it('marks the cookie Secure behind an https address, with no trusted proxy', async () => {
  const cookieOf = async (site) =>
    (
      await site.call(null, 'POST /api/auth/signin', {
        email: 'agent@example.com',
        password: PASSWORD,
      })
    ).cookies[0];
  expect((await cookieOf(wary)).secure).toBe(true);
  expect((await cookieOf(trusting)).secure).toBeUndefined();
});
