import { connect } from '../database/connect';
import type { Db } from '../database/tables';
import type { Settings } from '../settings/settings';
import type { FileStore } from './file-store';
import { openFileStore } from './open-file-store';

/** Everything that a site keeps. The app is one too. */
export interface Storage {
  settings: Settings;
  db: Db;
  files: FileStore;
}

/** For a command, which opens a site beside any server that is running on it. The schema stays as it is. */
export async function withStorage<Result>(
  settings: Settings,
  work: (storage: Storage) => Promise<Result>,
): Promise<Result> {
  const db = connect(settings);
  try {
    return await work({ settings, db, files: await openFileStore(settings) });
  } finally {
    await db.destroy();
  }
}
