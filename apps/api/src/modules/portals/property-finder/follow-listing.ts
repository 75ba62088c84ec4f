import { phrase } from '@agent-panel/domain/core';
import * as z from 'zod';
import { flag } from '../../../platform/database/tables';
import { DAY_MS } from '../../../platform/jobs/define-job';
import { withAdvertiser } from '../advertisers';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import { problem } from '../adverts/problems';
import { readTicks } from '../adverts/tick-store';
import { PortalFailure, quoted } from '../connections/call-portal';
import { MINUTE_MS, timeIn } from '../times';
import type { RemoteListing } from './look-ups';
import { changePublication, type Publication } from './publication-store';
import { locate, pathOf, sendAdvert, type PublicationCheck } from './send-advert';

// Each of these gives the time until the next check. The portal's events bring that forward.

/** How long a listing that was asked to be published may still look like a plain draft. */
const PUBLISHING_MS = 15 * MINUTE_MS;

const isLive = ({ state }: RemoteListing): boolean => state.stage === 'live';
const isLeaving = ({ state }: RemoteListing): boolean =>
  /pending_(unpublishing|archiving|deletion)/.test(state.type);

function refusalOf({ state }: RemoteListing): string | null {
  if (!/(failed|rejected|^takendown)$/.test(state.type)) return null;
  const reason = quoted((state.reasons ?? []).map(({ en, ar }) => en ?? ar)) || state.type;
  return JSON.stringify(problem(phrase('The portal refused: {{reason}}', { reason })));
}

function isOnItsWay({ state, askedAt }: Publication, remote: RemoteListing): boolean {
  if (/pending_(publishing|approval)$/.test(remote.state.type)) return true;
  return state === 'publishing' && !refusalOf(remote) && (askedAt ?? '') > timeIn(-PUBLISHING_MS);
}

/** Sets a tick's leave to publish together with the state. If the leave was so already, it changes nothing. */
function setLeave(
  { db, publication }: PublicationCheck,
  mayPublish: boolean,
  changes: Partial<Publication>,
): Promise<boolean> {
  const { ownerId, listingId } = publication;
  return withAdvertiser(db, ownerId, async (trx) => {
    const changed = await trx
      .updateTable('portalTicks')
      .set({ mayPublish: flag(mayPublish) })
      .where((eb) => eb.and({ ownerId, listingId, mayPublish: flag(!mayPublish) }))
      .returning('listingId')
      .executeTakeFirst();
    if (changed) await changePublication(trx, publication, changes);
    return changed !== undefined;
  });
}

/** The leave is used up first, so a crash or a lost answer cannot spend credits twice. */
async function publish(check: PublicationCheck, remote: RemoteListing): Promise<boolean> {
  if (!(await setLeave(check, false, { state: 'publishing', askedAt: timeIn(), problem: null })))
    return false;
  try {
    await check.call({ method: 'POST', path: `${pathOf(remote)}/publish` }, z.unknown());
  } catch (error) {
    // Turned away unread, it may go again. Refused, as for want of credits, it takes another tick.
    if (error instanceof PortalFailure && error.didNothing && !error.isRefusal)
      await setLeave(check, true, { state: 'new' });
    throw error;
  }
  return true;
}

export async function publishAdvert(
  check: PublicationCheck,
  advert: OutgoingAdvert,
): Promise<number> {
  const { db, publication } = check;
  const { ownerId, listingId } = publication;
  const settle = async (changes: Partial<Publication>, afterMs: number): Promise<number> => {
    await changePublication(db, publication, changes);
    return afterMs;
  };
  const mayPublish = (await readTicks(db, ownerId, [listingId])).get(listingId)?.mayPublish;
  const found = await locate(check, advert.reference);
  if (!found && !mayPublish) return settle({ state: 'paused', problem: null }, DAY_MS);
  if (found && isLeaving(found)) return settle({ state: 'leaving' }, MINUTE_MS);

  const remote = await sendAdvert(check, advert, found);
  if (isLive(remote)) {
    const confirmed = { state: 'live', confirmedAt: timeIn(), problem: refusalOf(remote) } as const;
    await setLeave(check, false, confirmed);
    return settle(confirmed, DAY_MS);
  }
  if (isOnItsWay(publication, remote))
    return settle({ state: 'publishing', problem: null }, MINUTE_MS);
  if (await publish(check, remote)) return MINUTE_MS;
  const refusal =
    refusalOf(remote) ?? (publication.state === 'failed' ? publication.problem : null);
  return settle({ state: refusal ? 'failed' : 'paused', problem: refusal }, DAY_MS);
}

/** Null once it is off the portal, where it stays as an unpublished listing. */
export async function takeDown(check: PublicationCheck): Promise<number | null> {
  const { db, call, publication } = check;
  const remote = await locate(check);
  if (!remote) return null;
  if (!isLive(remote)) return isOnItsWay(publication, remote) ? MINUTE_MS : null;
  if (!isLeaving(remote))
    await call({ method: 'POST', path: `${pathOf(remote)}/unpublish` }, z.unknown());
  await changePublication(db, publication, { state: 'leaving', problem: refusalOf(remote) });
  return MINUTE_MS;
}
