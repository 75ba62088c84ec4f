import { phrase } from '@agent-panel/domain/core';
import * as z from 'zod';
import type { Db } from '../../../platform/database/tables';
import type { Contact } from '../adverts/outgoing-advert';
import { NO_BUSINESS_EMAIL } from '../adverts/problems';
import type { Connection } from '../connections/connection-store';
import { timeIn } from '../times';
import { isSameText, listOf, paged, type FinderClient } from './finder-client';
import { ListingFailure } from './listing-failure';

const MOST_PAGES = 50;

const user = z.object({
  email: z.string(),
  status: z.string().optional(),
  publicProfile: z.object({ id: z.int() }).nullish(),
});
const users = z.object({ data: listOf(user), ...paged });

export type FinderUser = z.output<typeof user>;

/** Reads them all, and keeps their emails, since a lead names its agent by id alone. */
export async function readAgents(
  db: Db,
  call: FinderClient,
  connection: Connection,
): Promise<FinderUser[]> {
  const all: FinderUser[] = [];
  for (let page = 1, pages = 1; page <= Math.min(pages, MOST_PAGES); page += 1) {
    const answer = await call({ path: '/users', query: { page, perPage: 100 } }, users);
    all.push(...answer.data);
    pages = answer.pagination.totalPages;
  }
  const emails = all.flatMap(({ email, publicProfile: own }) => (own ? [[own.id, email]] : []));
  const read = { agents: JSON.stringify(Object.fromEntries(emails)), agentsReadAt: timeIn() };
  await db.updateTable('portalConnections').set(read).where('id', '=', connection.id).execute();
  Object.assign(connection, read);
  return all;
}

export function profileEmails({ agents }: Connection): Map<string | null, string> {
  return new Map(Object.entries<string>(JSON.parse(agents ?? '{}')));
}

/** The portal takes an inactive agent's advert, whose page is then missing. */
export function profileIdOf(agents: FinderUser[], { email }: Contact): number {
  if (!email) throw new ListingFailure(NO_BUSINESS_EMAIL);
  const agent = agents.find((each) => isSameText(each.email, email));
  if (!agent?.publicProfile) {
    const message = phrase(
      "Property Finder has no agent with the email {{email}}. Add them there, or change the business email in the agent's profile.",
      { email },
    );
    throw new ListingFailure({ message, field: null });
  }
  if (agent.status !== 'inactive') return agent.publicProfile.id;
  const message = phrase(
    '{{email}} is inactive at Property Finder, which shows none of their adverts. Activate them there, or give the listing to a colleague.',
    { email },
  );
  throw new ListingFailure({ message, field: null }, true);
}
