import type { ReleaseManifest } from '@agent-panel/validation/core';
import { Command, InvalidArgumentError } from 'commander';
import {
  publishFolder,
  publishUrl,
  rollBack,
  liveRows,
  pruneReleases,
  releaseHistory,
} from '../modules/releases';
import { readSettings } from '../platform/settings/settings';
import { withStorage, type Storage } from '../platform/storage/open-storage';

const onSite = <Result>(work: (storage: Storage) => Promise<Result>): Promise<Result> =>
  withStorage(readSettings(process.env), work);

const announce = ({ name, hash }: ReleaseManifest): void => console.log(`${name} ${hash} is live`);

function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export const releaseCommand = new Command('release').description(
  "manage the remotes' releases, with no restart",
);

releaseCommand
  .command('publish')
  .description('check a built remote against the deployed shell, and make it live')
  .argument('<folder-or-url>', 'the build folder, or its address on one of REMOTE_ORIGINS')
  .action(async (source: string) =>
    announce(
      await onSite((site) =>
        (/^https?:\/\//.test(source) ? publishUrl : publishFolder)(site, source),
      ),
    ),
  );

releaseCommand
  .command('list [remote]')
  .description('list releases, newest first')
  .action((remote?: string) =>
    onSite(async ({ db }) => {
      const liveIds = (await liveRows(db)).map(({ id }) => id);
      const rows = (await releaseHistory(db, remote)).filter(({ state }) => state !== 'pruned');
      if (rows.length === 0)
        throw new Error(`There are no releases${remote ? ` of ${remote}` : ''}.`);
      for (const { id, name, hash, createdAt, state, source } of rows) {
        console.log(
          [
            name.padEnd(16),
            hash,
            createdAt,
            (liveIds.includes(id) ? 'live' : state).padEnd(11),
            source,
          ].join('  '),
        );
      }
    }),
  );

releaseCommand
  .command('rollback <remote>')
  .description("make a remote's previous release live again")
  .action(async (remote: string) => announce(await onSite((site) => rollBack(site, remote))));

releaseCommand
  .command('prune')
  .description('delete old releases; a tab that still runs one will need a reload')
  .option('--keep <count>', 'how many to keep for each remote, besides the live one', count, 5)
  .action(async ({ keep }: { keep: number }) => {
    const pruned = await onSite((site) => pruneReleases(site, keep));
    console.log(pruned.map((release) => `Deleted ${release}`).join('\n') || 'Nothing to prune');
  });
