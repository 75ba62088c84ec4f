import path from 'node:path';
import { sql } from 'kysely';
import { connect } from '../platform/database/connect';
import { MIGRATIONS } from '../platform/database/migrations';
import { migrate, openDatabase } from '../platform/storage/open-database';
import { lastMigration } from '../platform/database/schema-version';
import { buildOf, hashOf, manifestOf, SHELL, writeBuild } from '../testing/test-releases';
import { setUpSite } from '../testing/test-site';
import { backupCommand } from './backup-commands';
import { migrateCommand } from './migrate-command';
import { releaseCommand } from './release/release-command';
import { userCommand } from './user-command';

const RELEASED = '017-import-updates';
const LATEST = Object.keys(MIGRATIONS).at(-1);

/** Resolves to what the command printed, or to its refusal. */
async function run({ DATA_DIR, DATABASE_URL }, command, ...args) {
  const { env } = process;
  process.env = { DATA_DIR, DATABASE_URL };
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  try {
    await command.parseAsync(args, { from: 'user' });
    return log.mock.calls.join('\n');
  } catch (error) {
    return error.message;
  } finally {
    log.mockRestore();
    process.env = env;
  }
}

async function versionOf(settings) {
  const db = connect(settings);
  return lastMigration(db).finally(() => db.destroy());
}

async function addReleases(db) {
  for (const [name, version] of Object.entries(SHELL))
    await db.insertInto('shellVersions').values({ name, version }).execute();
  for (const digit of ['1', '2']) {
    const manifest = JSON.stringify(manifestOf('leads', digit));
    const row = { name: 'leads', hash: hashOf(digit), manifest, source: 'bundled', state: 'kept' };
    await db
      .insertInto('releases')
      .values({ ...row, createdAt: '2026-01-01' })
      .execute();
  }
}

const buildIn = ({ DATA_DIR }) => writeBuild(path.join(DATA_DIR, 'build'), buildOf('leads', '3'));

describe('on the site of an older server', () => {
  const seen = {};
  setUpSite({}, async (settings) => {
    const db = connect(settings);
    await migrate(db, settings, RELEASED);
    await addReleases(db).finally(() => db.destroy());
    const backup = path.join(settings.DATA_DIR, 'backup');

    seen.list = await run(settings, releaseCommand, 'list');
    seen.rollback = await run(settings, releaseCommand, 'rollback', 'leads');
    seen.prune = await run(settings, releaseCommand, 'prune', '--keep', '0');
    seen.withdraw = await run(settings, releaseCommand, 'withdraw', 'leads');
    seen.add = await run(settings, userCommand, 'add', 'new@example.com', '--name', 'New');
    seen.backup = await run(settings, backupCommand, backup);
    seen.publish = await run(settings, releaseCommand, 'publish', buildIn(settings));
    seen.token = await run(settings, releaseCommand, 'token', 'leads');
    seen.reset = await run(settings, userCommand, 'reset-password', 'new@example.com');
    seen.versions = [await versionOf(settings), await versionOf({ DATA_DIR: backup })];
    seen.migrate = await run(settings, migrateCommand);
  });

  it('a backup works, and the other commands name the version that they need', () => {
    expect(seen.backup).toContain('Backed up');
    for (const name of [
      'list',
      'rollback',
      'prune',
      'withdraw',
      'add',
      'publish',
      'token',
      'reset',
    ])
      expect(seen[name]).toContain(`needs migration ${LATEST}, and the site is at ${RELEASED}`);
  });

  it('only `migrate` changes the schema, and a backup keeps its version', () => {
    expect(seen.versions).toEqual([RELEASED, RELEASED]);
    expect(seen.migrate).toBe(`Migrated from ${RELEASED} to ${LATEST}`);
  });
});

describe('on the site of a newer server', () => {
  const site = setUpSite();
  beforeAll(async () => {
    await addReleases(site.db);
    await sql`insert into kysely_migration values ('999-later', '2030-01-01')`.execute(site.db);
  });

  it('releases work', async () => {
    const release = (...args) => run(site.settings, releaseCommand, ...args);
    expect(await release('publish', buildIn(site.settings))).toBe(`leads ${hashOf('3')} is live`);
    expect(await release('rollback', 'leads')).toBe(`leads ${hashOf('2')} is live`);
    expect(await release('token', 'leads')).toMatch(/ aprt_\w{64}$/);
  });

  it('a backup and a server, which must know every table, name the version', async () => {
    const advice = 'Use a version that has 999-later';
    expect(
      await run(site.settings, backupCommand, path.join(site.settings.DATA_DIR, 'backup')),
    ).toContain(advice);
    await expect(openDatabase(site.settings)).rejects.toThrow(advice);
  });
});
