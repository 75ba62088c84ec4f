import { foldForSearch } from '@agent-panel/domain/core';
import { idParams } from '@agent-panel/validation/core';
import type { ReadMessage } from '@agent-panel/validation/leads';
import type { Caller } from '../../../platform/access/caller';
import type { Db } from '../../../platform/database/tables';
import { readProfile } from '../../profiles';
import { offerableBy } from '../inquiry-listing';
import { readFacts, type MessageFacts } from './message-facts';

/** A link to its page on this site, or else its reference. */
async function listingNamed(
  db: Db,
  agent: Caller,
  { links, codes }: MessageFacts,
  host: string,
): Promise<ReadMessage['listing']> {
  const ids = links.flatMap((link) => {
    const page = /^https?:\/\/(?<host>[^/]+)\/property\/(?<id>\d+)/.exec(link)?.groups;
    return (page?.['host'] === host && idParams.safeParse(page).data?.id) || [];
  });
  const references = codes.map(foldForSearch);
  const found = await db
    .selectFrom('listings')
    .select(['id', 'name', 'searchReference'])
    .where(offerableBy(agent))
    .where((eb) => eb('id', 'in', [0, ...ids]).or('searchReference', 'in', ['', ...references]))
    .execute();
  const rank = ({ id, searchReference }: (typeof found)[number]): number =>
    ids.includes(id) ? -1 : references.indexOf(searchReference);
  return found.sort((a, b) => rank(a) - rank(b))[0] ?? null;
}

/** Proposes a lead from a pasted message. It stores nothing. */
export async function readPastedMessage(
  db: Db,
  agent: Caller,
  text: string,
  host: string,
): Promise<ReadMessage> {
  const own = await readProfile(db, agent.id);
  const facts = readFacts(text, own);
  const ownContacts = [
    own.email,
    own.mobile,
    own.contactNumber1,
    own.contactNumber2,
    own.whatsappNumber,
  ];
  const isClients = (contact: string): boolean =>
    !ownContacts.includes(contact.toLowerCase()) &&
    !/@(\w+\.)?(propertyfinder|bayut|dubizzle)\./i.test(contact);
  return {
    ...facts,
    phone: facts.phones.find(isClients) ?? null,
    email: facts.emails.find(isClients) ?? null,
    listing: await listingNamed(db, agent, facts, host),
  };
}
