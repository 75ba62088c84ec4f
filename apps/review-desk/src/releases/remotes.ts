import type { ReleaseRecord } from '@agent-panel/validation/core';
import type { Action } from './releases-api';

/** The remote that shows this section. Withdrawn, it could not be brought back from here. */
const OWN_REMOTE = 'review-desk';

export interface Remote {
  name: string;
  /** What someone runs or could be given next; for a withdrawn remote, its last release. */
  current: ReleaseRecord[];
  earlier: ReleaseRecord[];
}

const CURRENT_STATES = ['live', 'trial', 'offered'];

const needsAttention = ({ current }: Remote): boolean =>
  current.some(({ state, failures }) => state !== 'live' || failures !== null);

/** Those with failures, or with something waiting, come first. */
export function groupByRemote(releases: ReleaseRecord[]): Remote[] {
  const remotes = [...new Set(releases.map(({ name }) => name))].map((name) => {
    const own = releases.filter((release) => release.name === name);
    const inUse = CURRENT_STATES.flatMap((state) =>
      own.filter((release) => release.state === state),
    );
    const current = inUse.length > 0 ? inUse : own.slice(0, 1);
    return { name, current, earlier: own.filter((release) => !current.includes(release)) };
  });
  return remotes.sort((one, other) => Number(needsAttention(other)) - Number(needsAttention(one)));
}

export function actionsFor(
  { state, hash }: ReleaseRecord,
  { name, current, earlier }: Remote,
): Action[] {
  if (state === 'trial') return ['promote', 'endTrial'];
  if (state !== 'live')
    return current.some((other) => other.state === 'live' && other.hash === hash)
      ? []
      : ['promote'];
  const canRollBack = earlier.some((other) => other.state === 'kept' && other.hash !== hash);
  return [
    ...(canRollBack ? ['rollBack' as const] : []),
    ...(name === OWN_REMOTE ? [] : ['withdraw' as const]),
  ];
}
