import { spawnSync } from 'node:child_process';
import type { ReleaseRecord } from '@agent-panel/validation/core';
import { Command, Option } from 'commander';
import { pruneReleases, type ReleaseChange } from '../../modules/releases';
import type { ReleaseSite, Typed } from './release-site';
import { onDatabase, siteByDatabase } from './site-by-database';
import { siteOverHttp } from './site-over-http';
import { tokenCommands } from './token-commands';
import { wholeNumber } from './whole-number';

function site(): ReleaseSite {
  const { SITE_URL, RELEASE_TOKEN, DATA_DIR, DATABASE_URL } = process.env;
  if (SITE_URL && RELEASE_TOKEN) return siteOverHttp(SITE_URL, RELEASE_TOKEN);
  // Half of the pair would otherwise release to whatever `data` folder is at hand.
  if (RELEASE_TOKEN || (SITE_URL && !DATA_DIR && !DATABASE_URL))
    throw new Error('SITE_URL and RELEASE_TOKEN must be set together.');
  return siteByDatabase;
}

/** What Git says of the working folder, if it is a checkout. */
const askGit = (...args: string[]): string | undefined =>
  spawnSync('git', args, { encoding: 'utf8' }).stdout?.trim() || undefined;

const byOption = (): Option =>
  new Option('--by <name>', "who is recorded; Git's user.name by default").env('RELEASED_BY');

const actor = ({ by }: Typed): string | undefined => by || askGit('config', 'user.name');

function describe(release: ReleaseRecord): string {
  const { name, hash, createdAt, state, source, publishedBy, commit, trialFor, failures } = release;
  return [
    name.padEnd(16),
    hash,
    createdAt,
    state.padEnd(11),
    source,
    publishedBy && `by ${publishedBy}`,
    commit && `commit ${commit}`,
    trialFor.length > 0 && `for ${trialFor.join(', ')}`,
    failures && `failures: ${failures.loads} to load, ${failures.renders} to render`,
  ]
    .filter(Boolean)
    .join('  ');
}

const describeFault = ({
  stage,
  place,
  component,
  count,
}: ReleaseRecord['faults'][number]): string =>
  [`  ${count} to ${stage}`, place && `at ${place}`, component && `in ${component}`]
    .filter(Boolean)
    .join(' ');

function changeCommand(action: ReleaseChange, description: string, outcome: string): Command {
  return new Command(action)
    .description(description)
    .argument('<remote>')
    .argument(
      '[hash]',
      action === 'promote' ? 'a stored build' : 'refuse unless this is the one to go',
    )
    .addOption(byOption())
    .action(async (remote: string, hash: string | undefined, options: Typed) => {
      const changed = await site().change(action, remote, { hash, by: actor(options) });
      console.log(`${changed.name} ${changed.hash} ${outcome}`);
      if (changed.reports)
        console.warn(
          `Failures reported of this release: ${changed.reports}. Roll back again to go past it.`,
        );
    });
}

export const releaseCommand = new Command('release').description(
  "manage the remotes' releases, with no restart; a team sets SITE_URL and RELEASE_TOKEN",
);

releaseCommand
  .command('publish')
  .description('check a built remote against the deployed site, and make it live')
  .argument('<folder-or-url>', 'the build folder, or its address on one of REMOTE_ORIGINS')
  .option('--trial <emails>', 'give it to these accounts alone, until `promote`')
  .option(
    '--automatic',
    'for CI: skip a build that the site has, and overrule no trial, roll-back or withdrawal',
  )
  .option('--commit <id>', "the commit that is recorded; the working folder's by default")
  .addOption(byOption())
  .action(async (source: string, options: Typed) => {
    const { trial } = options;
    const commit =
      options['commit'] ?? askGit('describe', '--always', '--dirty', '--abbrev=40', '--exclude=*');
    const publish = /^https?:\/\//.test(source) ? 'publishUrl' : 'publishFolder';
    const about = { trial, commit, by: actor(options), automatic: options['automatic'] && 'true' };
    const { name, hash, heldBack } = await site()[publish](source, about);
    console.log(
      heldBack
        ? `${name} ${hash} changed nothing, since ${heldBack}. To make it live: agent-panel release promote ${name} ${hash}`
        : `${name} ${hash} is ${trial ? `on trial for ${trial}` : 'live'}`,
    );
  });

releaseCommand
  .command('list [remote]')
  .description('list releases, newest first')
  .action(async (remote?: string) => {
    const releases = await site().list(remote);
    if (releases.length === 0)
      throw new Error(`There are no releases${remote ? ` of ${remote}` : ''}.`);
    for (const release of releases) {
      console.log(describe(release));
      // The site may run an older server than this command.
      for (const fault of release.faults ?? []) console.log(describeFault(fault));
    }
  });

for (const command of [
  changeCommand('promote', 'make the trial, or a stored build, live for everyone', 'is live'),
  changeCommand(
    'end-trial',
    "give a trial's accounts the live release again",
    'is no longer on trial',
  ),
  changeCommand('rollback', "make a remote's previous release live again", 'is live'),
  changeCommand(
    'withdraw',
    'take a remote off the site, until it is published again',
    'is withdrawn',
  ),
  ...tokenCommands,
])
  releaseCommand.addCommand(command);

releaseCommand
  .command('prune')
  .description('delete old releases; a tab that still runs one will need a reload')
  .option(
    '--keep <count>',
    'how many to keep for each remote, besides the live one',
    wholeNumber,
    5,
  )
  .action(async ({ keep }: { keep: number }) => {
    const pruned = await onDatabase((storage) => pruneReleases(storage, keep));
    console.log(pruned.map((release) => `Deleted ${release}`).join('\n') || 'Nothing to prune');
  });
