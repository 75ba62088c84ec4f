import { phrase } from '@agent-panel/domain/core';
import {
  statePhrase,
  transition,
  wrongState,
  type ListingEvent,
} from '@agent-panel/domain/listings';
import type { ListingContent, ListingInput } from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { deleteDraft } from '../drafts';
import { badField, HttpError } from '../../platform/http/http-error';
import { agentNotice, notify } from '../notifications';
import { findApprovedProject } from '../projects';
import { contentColumns, type ContentColumns } from './listing-columns';
import { findListing } from './listing-queries';
import { claimReference, type ReferenceColumns } from './listing-references';
import { owns } from './listing-visibility';
import { listingWithId, writeListings, type Author } from './listing-writer';
import type { ListingRow } from './listings-table';
import { submittedColumns, type Agent } from './submitted-columns';

async function checkedContent(
  db: Db,
  input: ListingContent,
  projectId: number | null,
  saved?: ListingRow,
): Promise<ContentColumns> {
  const project = projectId === null ? null : await findApprovedProject(db, projectId);
  const content = contentColumns(input, project, saved);
  // An imported listing may have none, and need not gain one to be edited.
  if (content.description === null && saved?.description !== null)
    throw badField('description', 'Description is required.');
  return content;
}

export async function createListing(
  db: Db,
  agent: Agent,
  input: ListingInput & { draftId?: string | null },
): Promise<number> {
  const content = await checkedContent(db, input, input.projectIdOfThis);
  return atomically(db, async (trx) => {
    if (input.draftId) await deleteDraft(trx, { agentId: agent.id, id: input.draftId });
    const { id } = await trx
      .insertInto('listings')
      .values({
        ...content,
        ...(await claimReference(trx, agent.id, input.reference)),
        ...submittedColumns(agent, input.projectIdOfThis),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

export async function findOwnListing(db: Db, agent: Caller, id: number): Promise<ListingRow> {
  const listing = await findListing(db, agent, id);
  if (!owns(agent, listing)) throw new HttpError(403, 'This property belongs to another agent.');
  return listing;
}

interface Change extends Author {
  event: ListingEvent;
  /** The version that the caller saw, if they said. */
  version?: number | null;
  content?: Partial<ContentColumns & ReferenceColumns>;
}

/** An edit or a review: it moves the listing through its lifecycle, and tells its agent of a decision. */
export async function changeListing(
  db: Db,
  listing: ListingRow,
  { event, version, content, ...author }: Change,
): Promise<void> {
  if (version != null && version !== listing.version) {
    const message = phrase('This property has changed since you opened it. It is now {{value}}.', {
      value: statePhrase(listing),
    });
    throw new HttpError(409, message, [{ field: 'version', message }]).withCode('stale-version');
  }
  const now = new Date().toISOString();
  const move = transition(listing, event, { inProject: listing.projectId !== null, now });
  if (!move.allowed) throw new HttpError(409, wrongState(listing)).withCode('wrong-state');

  await atomically(db, async (trx) => {
    const asRead = sql<boolean>`${listingWithId(listing.id)} and version = ${listing.version}`;
    const columns = { ...content, ...move.state };
    if ((await writeListings(trx, asRead, author, () => ({ ...event, columns }))) === 0)
      throw new HttpError(409, 'Someone else changed this property at the same moment.').withCode(
        'stale-version',
      );
    if (event.type === 'edit') return;

    const notice = agentNotice({
      kind: event.type,
      subjectId: listing.id,
      subjectName: listing.name,
      detail: 'reason' in event ? event.reason : null,
      isPropertyUpdate: true,
    });
    await notify(trx, listing.agentId, notice);
  });
}

export async function editListing(
  db: Db,
  editor: Caller,
  listing: ListingRow,
  input: ListingContent & Pick<Change, 'version'>,
): Promise<void> {
  // Leaving a project would also be a way round its developer's review.
  if (input.projectIdOfThis !== null && input.projectIdOfThis !== listing.projectId) {
    throw badField('projectIdOfThis', 'A property cannot be moved into another project.');
  }
  const content = await checkedContent(db, input, listing.projectId, listing);
  await atomically(db, async (trx) => {
    const wanted = input.reference ?? listing.reference;
    await changeListing(trx, listing, {
      actorId: editor.id,
      cause: 'form',
      event: { type: 'edit' },
      version: input.version,
      content: { ...content, ...(await claimReference(trx, listing.agentId, wanted, listing.id)) },
    });
  });
}
