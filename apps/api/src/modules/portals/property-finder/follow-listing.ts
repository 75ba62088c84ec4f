import { phrase } from '@agent-panel/domain/core';
import { dubaiDate, PERMIT_NOTICE_DAYS } from '@agent-panel/domain/listings';
import * as z from 'zod';
import { flag } from '../../../platform/database/tables';
import { DAY_MS } from '../../../platform/jobs/define-job';
import { withAdvertiser } from '../advertisers';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import { problem, type Problem } from '../adverts/problems';
import { readTicks } from '../adverts/tick-store';
import { PortalFailure, quoted } from '../connections/call-portal';
import { textAt, valueAt } from '../leads/read-leads';
import { MINUTE_MS, timeIn } from '../times';
import { placeKeyOf } from './locations';
import { changePublication, withProblem, type Publication } from './publication-store';
import { pathOf, type RemoteListing } from './remote-listings';
import { findOwn, sendAdvert, takeOver, type PublicationCheck } from './send-advert';

// Each of these gives the time until the next check. The portal's events bring that forward.

/** How long a new listing may be missing, and one that was asked to be published may look like a plain draft. */
const PUBLISHING_MS = 15 * MINUTE_MS;

const NO_PROBLEM = withProblem(null);
const FOUND = problem(
  'The portal already has an advert with this reference, which this one would replace.',
);

const isRecent = ({ askedAt }: Publication): boolean => (askedAt ?? '') > timeIn(-PUBLISHING_MS);
/** The portal's lists may lack a new listing for a while. */
const mayBeUnlisted = (publication: Publication): boolean =>
  publication.remoteId !== null &&
  ['new', 'publishing'].includes(publication.state) &&
  isRecent(publication);
const isLive = ({ state }: RemoteListing): boolean => state.stage === 'live';
const isLeaving = ({ state }: RemoteListing): boolean =>
  /pending_(unpublishing|archiving|deletion)/.test(state.type);

function refusalOf({ state }: RemoteListing): Problem | null {
  if (!/(failed|rejected|^takendown)$/.test(state.type)) return null;
  const reason = quoted((state.reasons ?? []).map(({ en, ar }) => en ?? ar)) || state.type;
  return problem(phrase('The portal refused: {{reason}}', { reason }));
}

const missingPhotosOf = (remote: RemoteListing): Problem | null =>
  [valueAt(remote, 'media.images')]
    .flat()
    .some((image) => textAt(image, 'original.error', 'original.error.message'))
    ? problem('The portal could not fetch some of its photos.', 'mainImageURL')
    : null;

function isOnItsWay(publication: Publication, remote: RemoteListing): boolean {
  if (/pending_(publishing|approval)$/.test(remote.state.type)) return true;
  return publication.state === 'publishing' && !refusalOf(remote) && isRecent(publication);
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
  const { askedAt } = check.publication;
  const isNew = isRecent(check.publication);
  if (!(await setLeave(check, false, { state: 'publishing', askedAt: timeIn(), ...NO_PROBLEM })))
    return false;
  try {
    await check.call({ method: 'POST', path: `${pathOf(remote)}/publish` }, z.unknown());
  } catch (error) {
    if (!(error instanceof PortalFailure)) throw error;
    // Turned away unread, or not ready yet, it may go again. Refused, as for want of credits, it takes another tick.
    const isEarly = error.status === 404 && isNew;
    if (isEarly || (error.didNothing && !error.isRefusal))
      await setLeave(check, true, { state: 'new', askedAt });
    if (isEarly) return true;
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
  await changePublication(db, publication, { placeKey: placeKeyOf(advert) });
  const mayPublish = (await readTicks(db, ownerId, [listingId])).get(listingId)?.mayPublish === 1;
  const own = await findOwn(check);
  if (!own && mayBeUnlisted(publication)) return MINUTE_MS;
  const { remote: existing = own, found } = own ? {} : await takeOver(check, advert);
  await changePublication(db, publication, { found: found ? JSON.stringify(found) : null });
  if (found) return settle({ state: 'paused', ...withProblem(FOUND) }, DAY_MS);
  if (!existing && !mayPublish) return settle({ state: 'paused', ...NO_PROBLEM }, DAY_MS);
  if (existing && isLeaving(existing)) return settle({ state: 'leaving' }, MINUTE_MS);
  // Whatever keeps a change from it, it is out.
  if (existing && isLive(existing)) {
    const confirmed = { state: 'live', confirmedAt: timeIn() } as const;
    if (!(await setLeave(check, false, confirmed)))
      await changePublication(db, publication, confirmed);
  } else if (publication.state === 'live')
    await changePublication(db, publication, { state: 'paused' });

  // A permit that is near its end may have been renewed.
  const endsSoon = (advert.permitExpiry ?? '') <= dubaiDate(new Date(), PERMIT_NOTICE_DAYS);
  const remote = await sendAdvert(
    check,
    advert,
    existing,
    publication.state === 'live' ? endsSoon : mayPublish,
  );
  if (isLive(remote))
    return settle(withProblem(refusalOf(remote) ?? missingPhotosOf(remote)), DAY_MS);
  if (isOnItsWay(publication, remote))
    return settle({ state: 'publishing', ...NO_PROBLEM }, MINUTE_MS);
  if (await publish(check, remote)) return MINUTE_MS;
  const refusal = refusalOf(remote);
  if (refusal) return settle({ state: 'failed', ...withProblem(refusal) }, DAY_MS);
  if (publication.state === 'failed') return DAY_MS;
  return settle({ state: 'paused', ...NO_PROBLEM }, DAY_MS);
}

/** Null once it is off the portal, where it stays as an unpublished listing. */
export async function takeDown(check: PublicationCheck): Promise<number | null> {
  const { db, call, publication } = check;
  const remote = await findOwn(check);
  if (!remote) return mayBeUnlisted(publication) ? MINUTE_MS : null;
  if (!isLive(remote)) return isOnItsWay(publication, remote) ? MINUTE_MS : null;
  if (!isLeaving(remote))
    await call({ method: 'POST', path: `${pathOf(remote)}/unpublish` }, z.unknown());
  await changePublication(db, publication, { state: 'leaving', ...withProblem(refusalOf(remote)) });
  return MINUTE_MS;
}
