import { changeQuery, publishQuery } from '@agent-panel/validation/core';
import {
  listReleases,
  publishFiles,
  publishHosted,
  readBuild,
  readHostedBuild,
  RELEASE_CHANGES,
  TOKENS_MIGRATION,
} from '../../modules/releases';
import { requireMigration } from '../../platform/database/schema-version';
import { readSettings } from '../../platform/settings/settings';
import { withStorage, type Storage } from '../../platform/storage/open-storage';
import { checked } from '../checked';
import type { ReleaseSite } from './release-site';

/** Every released version has it, so listing, pruning and undoing work on any site. */
export const RELEASES_MIGRATION = '010-releases';

export function onDatabase<Result>(
  needed: string,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  return withStorage(readSettings(process.env), async (storage) => {
    await requireMigration(storage.db, needed);
    return work(storage);
  });
}

/** For the operator, who has the server's own settings. */
export const siteByDatabase: ReleaseSite = {
  publishFolder: (folder, about) =>
    onDatabase(TOKENS_MIGRATION, async (storage) =>
      publishFiles(storage, await readBuild(folder), checked(publishQuery, about)),
    ),
  publishUrl: (url, about) =>
    onDatabase(TOKENS_MIGRATION, async ({ db, settings }) =>
      publishHosted(db, await readHostedBuild(settings, url), checked(publishQuery, about)),
    ),
  list: (remote) => onDatabase(RELEASES_MIGRATION, ({ db }) => listReleases(db, remote)),
  change: (action, remote, about) =>
    onDatabase(action === 'promote' ? TOKENS_MIGRATION : RELEASES_MIGRATION, ({ db }) =>
      RELEASE_CHANGES[action](db, remote, checked(changeQuery, about)),
    ),
};
