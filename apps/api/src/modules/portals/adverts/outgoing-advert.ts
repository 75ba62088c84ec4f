import { MEDIA_PATH } from '@agent-panel/domain/core';
import type { Db } from '../../../platform/database/tables';
import { everyoneIn } from '../../firms';
import { photoMarking, uploadNamedBy } from '../../listings';
import type { Advert } from './advert';

export interface Contact {
  id: number;
  name: string;
  /** Their business email, by which a portal knows them. */
  email: string | null;
  phone: string | null;
  brn: string | null;
}

/** An advert as it is sent: with its agent as they are today, and its pictures as absolute links. */
export interface OutgoingAdvert extends Advert {
  agent: Contact;
}

/** Adds to a stored advert what is not stored with it. */
export interface AdvertCompleter {
  complete(listingId: number, advert: string): OutgoingAdvert;
  /** Differs whenever the same stored advert would go out differently. */
  fingerprint: string;
}

export async function readContacts(db: Db, ownerId: number): Promise<Map<number, Contact>> {
  const rows = await db
    .selectFrom('accounts')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(({ fn }) => [
      'accounts.id',
      'accounts.name',
      'brn',
      'businessEmail as email',
      fn.coalesce('mobile', 'whatsappNumber').as('phone'),
    ])
    .where('accounts.id', 'in', everyoneIn(ownerId))
    .orderBy('accounts.id')
    .execute();
  const firmPhone = rows.find(({ id }) => id === ownerId)?.phone;
  return new Map(
    rows.map((row) => [
      row.id,
      { ...row, phone: (row.phone ?? firmPhone)?.replaceAll(' ', '') ?? null },
    ]),
  );
}

export async function readAdvertCompleter(
  db: Db,
  ownerId: number,
  origin: string,
): Promise<AdvertCompleter> {
  const contacts = await readContacts(db, ownerId);
  const advertiser = contacts.get(ownerId);
  if (!advertiser) throw new Error(`Advertiser ${ownerId} has no account`);
  const mark = await photoMarking(db);

  /** A picture on another site stays there, with its address encoded. A plan has no listing's mark. */
  function link(url: string, listingId?: number): string {
    if (!url.startsWith('/') && !url.startsWith(`${origin}/`)) return new URL(url).href;
    const file = uploadNamedBy(url);
    if (!file) return new URL(url, origin).href;
    if (mark && listingId) return origin + mark(listingId, url);
    return (
      origin + (file.endsWith('.jpg') ? MEDIA_PATH + file : `/api/portals/photos/${file}/photo.jpg`)
    );
  }

  return {
    complete(listingId, stored) {
      const advert = JSON.parse(stored) as Advert;
      return Object.assign(advert, {
        agent: contacts.get(advert.agentId) ?? advertiser,
        photos: advert.photos.map((url) => link(url, listingId)),
        floorPlanImageURL: advert.floorPlanImageURL && link(advert.floorPlanImageURL),
      });
    },
    fingerprint: JSON.stringify([
      [...contacts.values()],
      link(`${MEDIA_PATH}${'0'.repeat(36)}.jpg`, 1),
    ]),
  };
}
