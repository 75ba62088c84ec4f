import { changeQuery, publishQuery } from '@agent-panel/validation/core';
import {
  listReleases,
  publishFiles,
  publishHosted,
  readBuild,
  readHostedBuild,
  RELEASE_CHANGES,
} from '../../modules/releases';
import { requireCurrentSchema } from '../../platform/database/schema-version';
import { readSettings } from '../../platform/settings/settings';
import { withStorage, type Storage } from '../../platform/storage/open-storage';
import { checked } from '../checked';
import type { ReleaseSite } from './release-site';

export function onDatabase<Result>(work: (storage: Storage) => Promise<Result>): Promise<Result> {
  return withStorage(readSettings(process.env), async (storage) => {
    await requireCurrentSchema(storage.db);
    return work(storage);
  });
}

/** For the operator, who has the server's own settings. */
export const siteByDatabase: ReleaseSite = {
  publishFolder: (folder, about) =>
    onDatabase(async (storage) =>
      publishFiles(storage, await readBuild(folder), checked(publishQuery, about)),
    ),
  publishUrl: (url, about) =>
    onDatabase(async ({ db, settings }) =>
      publishHosted(db, await readHostedBuild(settings, url), checked(publishQuery, about)),
    ),
  list: (remote) => onDatabase(({ db }) => listReleases(db, remote)),
  change: (action, remote, about) =>
    onDatabase(({ db }) => RELEASE_CHANGES[action](db, remote, checked(changeQuery, about))),
};
