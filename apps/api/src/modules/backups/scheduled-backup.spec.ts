import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { sqliteFile } from '../../platform/database/sqlite-file';
import { addJob } from '../../platform/jobs/define-job';
import { runDueJobs } from '../../platform/jobs/job-worker';
import { readSettings } from '../../platform/settings/settings';
import { diskStore } from '../../platform/storage/disk-store';
import { setUpSite } from '../../testing/test-site';
import { backUp } from './back-up';
import { bucketShelf, download } from './bucket-shelf';
import { folderShelf } from './folder-shelf';
import { backupsToKeep, isDue, lastDueTime } from './schedule';
import { scheduledBackup } from './scheduled-backup';

const site = setUpSite({ BACKUPS_KEPT: '2' });
const at = (...parts) => path.join(site.settings.DATA_DIR, ...parts);
const state = async () => (await site.call('admin', 'GET /api/admin/backups')).body;
const [FIRST, SECOND] = ['2020-01-01T000000Z', '2020-01-02T000000Z'];

beforeAll(() => site.app.files.write('media/a.jpg', Buffer.from('a photo')));

it.each([
  [['02:00'], '2027-01-15T21:59:00Z', '2027-01-14T22:00:00.000Z'],
  [['02:00'], '2027-01-15T22:00:00Z', '2027-01-15T22:00:00.000Z'],
  [['14:00', '02:00'], '2027-01-15T11:00:00Z', '2027-01-15T10:00:00.000Z'],
])('at %j in Dubai, the backup that is due at %s is that of %s', (times, now, due) => {
  expect(lastDueTime(times, new Date(now))).toBe(due);
});

it.each([
  [{ last: { at: '2027-01-14T22:00:30.000Z' } }, false],
  [{ last: { at: '2027-01-14T21:00:00.000Z' } }, true],
  [{ failure: { at: '2027-01-15T07:30:00.000Z' } }, false],
  [{ failure: { at: '2027-01-15T07:00:00.000Z' } }, true],
  [{ schedule: null }, false],
])('at noon, after %j, a backup is due: %s', (past, expected) => {
  expect(isDue({ schedule: { times: ['02:00'] }, ...past }, new Date('2027-01-15T08:00:00Z'))).toBe(
    expected,
  );
});

it('lets no backup that was asked for push out a scheduled one', () => {
  const nightly = ['2027-01-12T220010Z', '2027-01-13T220010Z', '2027-01-14T220010Z'];
  const asked = ['2027-01-15T080000Z', '2027-01-15T080500Z', '2027-01-15T081000Z'];
  const keep = (names) => backupsToKeep(names, { BACKUP_AT: '02:00', BACKUPS_KEPT: 2 });
  expect(keep([...nightly, ...asked])).toEqual([nightly[1], nightly[2], asked[2]]);
  expect(keep([...nightly, asked[2], '2027-01-15T220010Z'])).toEqual([
    nightly[2],
    '2027-01-15T220010Z',
  ]);
});

it.each([
  [{ BACKUP_TO: 's3://backups/site' }, 'needs BACKUP_S3_ACCESS_KEY_ID'],
  [{ BACKUP_TO: 'ftp://backups' }, 'must be a folder'],
  [{ BACKUP_AT: '2am' }, 'must be times'],
])('does not start with %j', (variables, message) => {
  expect(() => readSettings(variables)).toThrow(message);
});

it('tells admins of a failure once, and keeps the newest backups when it works again', async () => {
  expect((await site.call('admin', 'PUT /api/admin/backups/next')).status).toBe(409);
  writeFileSync(at('a-file'), '');
  site.app.settings.BACKUP_TO = at('a-file/backups');
  await scheduledBackup.run(site.app);
  expect((await site.call('admin', 'PUT /api/admin/backups/next')).body.isRunning).toBe(true);
  await scheduledBackup.run(site.app);
  expect(await state()).toMatchObject({
    last: null,
    failure: { error: expect.stringContaining('ENOTDIR') },
    isRunning: false,
  });
  const told = await site.db.selectFrom('notifications').select(['accountId', 'kind']).execute();
  expect(told).toEqual([{ accountId: site.ids.admin, kind: 'backup-failed' }]);

  site.app.settings.BACKUP_TO = at('shelf');
  await folderShelf(site.settings, at('shelf')).add(SECOND);
  for (const name of [FIRST, `${SECOND}.part-abc`, 'before-upgrade']) mkdirSync(at('shelf', name));
  await site.call('admin', 'PUT /api/admin/backups/next');
  await scheduledBackup.run(site.app);
  const { last, failure } = await state();
  expect(failure).toBeNull();
  expect(readdirSync(at('shelf')).sort()).toEqual([
    SECOND,
    path.basename(last.place),
    'before-upgrade',
  ]);
  expect(statSync(path.join(last.place, 'media/a.jpg')).nlink).toBe(2);

  await scheduledBackup.run(site.app);
  expect(await state()).toMatchObject({ last, failure: null });
});

it('keeps one copy of a file in a bucket, for as long as a backup names it', async () => {
  const store = diskStore(at('bucket'));
  const shelf = bucketShelf(site.settings, store, 's3://bucket/');
  await shelf.add(FIRST);
  await site.app.files.remove('media/a.jpg');
  await site.app.files.write('media/b.jpg', Buffer.from('another'));
  await shelf.add(SECOND);
  await store.write('backups/2020-01-03T000000Z/database.0', Buffer.from('interrupted'));
  expect(await shelf.names()).toEqual([FIRST, SECOND]);

  await shelf.keepOnly([FIRST, SECOND]);
  mkdirSync(at('fetched'));
  await download(store, FIRST, at('fetched'));
  expect(await diskStore(at('fetched')).list('media')).toEqual(['media/a.jpg']);
  const database = new Sqlite(sqliteFile(at('fetched')));
  expect(database.prepare('select id from accounts').all()).toHaveLength(7);
  database.close();

  await shelf.keepOnly([SECOND]);
  expect(await store.list('backup-files')).toEqual(['backup-files/media/b.jpg']);
  expect((await store.list('backups')).filter((key) => !key.includes(SECOND))).toEqual([]);
  await expect(download(store, FIRST, at('fetched'))).rejects.toThrow('not a whole backup');
});

it('fails, and lacks no document, if one is encrypted while the files are copied', async () => {
  const document = {
    kind: 'other',
    name: 'a.pdf',
    type: 'application/pdf',
    size: 1,
    createdAt: '',
  };
  const fileKey = `documents/${Date.now()}-plain`;
  await site.app.files.write(fileKey, Buffer.from('a'));
  await site.db
    .insertInto('documents')
    .values({ ...document, fileKey, isSealed: 0 })
    .execute();
  await site.db.deleteFrom('jobs').execute();
  await addJob(site.db, 'seal-documents', null);
  const encrypting = async (_, key) => {
    if (key === fileKey) await runDueJobs(site.app);
    return false;
  };
  await expect(backUp(site.settings, at('racing'), encrypting)).rejects.toThrow('being encrypted');
  await backUp(site.settings, at('racing'));
  expect(readdirSync(at('racing', 'documents'))).toHaveLength(1);
});
