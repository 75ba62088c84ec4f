import { phrase } from '@agent-panel/domain/core';
import {
  LISTING_STATUS,
  statePhrase,
  transition,
  wrongState,
  type ListingEvent,
  type ReviewState,
} from '@agent-panel/domain/listings';
import type { ListingContent, ListingInput } from '@agent-panel/validation/listings';
import { sql } from 'kysely';
import type { Caller } from '../../platform/access/caller';
import { atomically } from '../../platform/database/atomically';
import type { Db } from '../../platform/database/tables';
import { holdOwners } from '../firms';
import { deleteDraft } from '../drafts';
import { badField, HttpError } from '../../platform/http/http-error';
import { notify } from '../notifications';
import { findApprovedProject } from '../projects';
import { contentColumns, type ContentColumns } from './listing-columns';
import { findListing } from './listing-queries';
import { claimReference, requireFreeReference, type ReferenceColumns } from './listing-references';
import { owns } from './listing-visibility';
import { listingWithId, writeListings, type Author, type Write } from './listing-writer';
import type { ListingRow } from './listings-table';
import {
  editOf,
  NO_PENDING_EDIT,
  pendingEditState,
  reviewOfEdit,
  withPendingEdit,
} from './pending-edits';
import { decisionNotice, type Decision } from './review-notices';
import { submittedColumns } from './submitted-columns';

async function checkedContent(
  db: Db,
  input: ListingContent,
  projectId: number | null,
  saved?: ListingRow,
): Promise<ContentColumns> {
  const project = projectId === null ? null : await findApprovedProject(db, projectId);
  if (project?.withdrawnBy && !saved)
    throw badField(
      'projectIdOfThis',
      'This project has been withdrawn, and takes no new property.',
    );
  const content = contentColumns(input, project, saved);
  // An imported listing may have none, and need not gain one to be edited.
  if (content.description === null && saved?.description !== null)
    throw badField('description', 'Description is required.');
  return content;
}

export async function createListing(
  db: Db,
  agent: Pick<Caller, 'id'>,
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
        ...submittedColumns(await holdOwners(trx, agent.id), input.projectIdOfThis),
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
  /** An edit of an approved listing waits beside it, in place of replacing it. */
  keepLive?: boolean;
  /** A rejection is of the listing itself, although an edit waits beside it. */
  wholeListing?: boolean;
  /** The caller tells the agent of many decisions at once. */
  isQuiet?: boolean;
}

/** A reviewer decides the pending edit, if there is one. An admin who has rejected it can go on to the listing. */
function stateUnderReview(listing: ListingRow, { event, wholeListing }: Change): ReviewState {
  const edit = listing.statusId === LISTING_STATUS.public && pendingEditState(listing);
  if (!edit || wholeListing) return listing;
  return event.type === 'admin-reject' && edit.statusId === LISTING_STATUS.adminRejected
    ? listing
    : edit;
}

function writeOf(listing: ListingRow, change: Change): Write | null {
  const { event, content = {}, keepLive } = change;
  if (event.type === 'edit') return editOf(listing, content, keepLive);

  const state = stateUnderReview(listing, change);
  const now = new Date().toISOString();
  const move = transition(state, event, { inProject: listing.projectId !== null, now });
  if (!move.allowed) throw new HttpError(409, wrongState(state)).withCode('wrong-state');
  if (state !== listing) return reviewOfEdit(listing, event, move.state);
  // An edit beside a rejected listing leaves the queue, and is kept for its agent to mend.
  const edit = listing.revision !== null && { revisionStatusId: move.state.statusId };
  return { ...event, columns: { ...move.state, ...edit } };
}

/** An edit or a review: it moves the listing through its lifecycle, and tells its agent of a decision. */
export async function changeListing(db: Db, listing: ListingRow, change: Change): Promise<void> {
  const { event, version, actorId, cause, importId } = change;
  if (version != null && version !== listing.version) {
    const message = phrase('This property has changed since you opened it. It is now {{value}}.', {
      value: statePhrase(listing),
    });
    throw new HttpError(409, message, [{ field: 'version', message }]).withCode('stale-version');
  }
  const write = writeOf(listing, change);
  if (!write) return;

  await atomically(db, async (trx) => {
    const { reference } = write.columns;
    if (event.type === 'admin-approve' && reference)
      await requireFreeReference(trx, listing, reference);
    const asRead = sql<boolean>`${listingWithId(listing.id)} and version = ${listing.version}`;
    if ((await writeListings(trx, asRead, { actorId, cause, importId }, () => write)) === 0)
      throw new HttpError(409, 'Someone else changed this property at the same moment.').withCode(
        'stale-version',
      );
    if (event.type === 'edit' || change.isQuiet) return;
    const notice = decisionNotice(listing, event as Decision, write.proposed !== undefined);
    await notify(trx, listing.agentId, notice);
  });
}

/** The listing stays as it was approved. With no edit pending, nothing happens. */
export async function withdrawPendingEdit(db: Db, agent: Caller, id: number): Promise<void> {
  await atomically(db, (trx) =>
    writeListings(trx, listingWithId(id), { actorId: agent.id, cause: 'form' }, ({ revision }) =>
      revision === null ? null : { type: 'edit', columns: NO_PENDING_EDIT, proposed: {} },
    ),
  );
}

export async function editListing(
  db: Db,
  editor: Caller,
  listing: ListingRow,
  input: ListingContent & Pick<Change, 'version' | 'keepLive'>,
): Promise<void> {
  // Leaving a project would also be a way round its developer's review.
  if (input.projectIdOfThis !== null && input.projectIdOfThis !== listing.projectId) {
    throw badField('projectIdOfThis', 'A property cannot be moved into another project.');
  }
  const lastSent = withPendingEdit(listing);
  const content = await checkedContent(db, input, listing.projectId, lastSent);
  await atomically(db, async (trx) => {
    const wanted = input.reference ?? lastSent.reference;
    await changeListing(trx, listing, {
      actorId: editor.id,
      cause: 'form',
      event: { type: 'edit' },
      version: input.version,
      keepLive: input.keepLive,
      content: { ...content, ...(await claimReference(trx, listing.agentId, wanted, listing.id)) },
    });
  });
}
