import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, type DocumentKind } from '@agent-panel/domain/deals';
import { sql, type Generated, type Selectable } from 'kysely';
import type { Db, Flag } from '../../platform/database/tables';
import { badField, HttpError, notFound } from '../../platform/http/http-error';
import { announcement } from '../../platform/modules/announcement';
import type { Condition } from '../../platform/search/filter-to-sql';
import { findDeal, keepsFile } from '../deals';
import { findHeldLead, leadsOfSamePerson } from '../leads';
import { findPrivateListing, keepDespiteUndo } from '../listings';
import { findKeptPerson, type LeadsRefiled } from '../people';
import { copyDocument, removeDocumentFiles, type DealItem } from './document-files';

export interface DocumentsTable {
  id: Generated<number>;
  /** One of these five is set. */
  personId: number | null;
  dealId: number | null;
  listingId: number | null;
  inquiryId: number | null;
  lockedFileId: number | null;
  /** The item of its deal's checklist. */
  itemKey: string | null;
  kind: DocumentKind;
  name: string;
  /** By its bytes. */
  type: string;
  size: number;
  fileKey: string;
  /** 0 until an upgrade's job has encrypted it. */
  isSealed: Flag;
  /** A won deal has kept it since it was deleted elsewhere. The deal's agent may never have been allowed to open it. */
  isKept: Generated<Flag>;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    documents: DocumentsTable;
  }
}

export type DocumentRow = Selectable<DocumentsTable>;

/** What a document is kept with. */
export type Holder = Partial<
  Pick<DocumentRow, 'listingId' | 'inquiryId' | 'personId' | 'dealId' | 'itemKey' | 'isKept'>
>;

export interface DocumentChange {
  /** It has no id until it is added. */
  document: Holder & { id?: number };
  /** Null for a client who sends it by their link. */
  by: Affiliated | null;
  isDeletion: boolean;
}

/** Announced before the row is added or deleted. */
export const documentChanging = announcement<DocumentChange>();

/** The one rule for who opens a document: whoever knows its listing's owner, holds its lead, keeps its person or has its deal. */
export async function requireHolder(
  db: Db,
  caller: Affiliated,
  { listingId, inquiryId, personId, dealId, isKept }: Holder,
): Promise<void> {
  if (listingId) await findPrivateListing(db, caller, listingId);
  else if (personId) await findKeptPerson(db, caller, personId);
  else if (dealId) {
    const deal = await findDeal(db, caller, dealId);
    if (isKept && !keepsFile(caller, deal)) throw notFound('Document');
  } else await findHeldLead(db, caller, inquiryId ?? 0);
}

function keptWith(caller: Affiliated | null, holder: Holder): Condition {
  const { listingId, inquiryId, personId, dealId, itemKey } = holder;
  if (inquiryId && caller) return sql`"inquiryId" in ${leadsOfSamePerson(caller, inquiryId)}`;
  if (dealId) return sql`("dealId" = ${dealId} and "itemKey" = ${itemKey})`;
  return personId ? sql`"personId" = ${personId}` : sql`"listingId" = ${listingId}`;
}

/** The newest first. */
export const documentsWhere = (db: Db, which: Condition): Promise<DocumentRow[]> =>
  db.selectFrom('documents').selectAll().where(which).orderBy('id', 'desc').execute();

export async function listDocuments(
  db: Db,
  caller: Affiliated,
  holder: Holder,
): Promise<DocumentRow[]> {
  await requireHolder(db, caller, holder);
  return documentsWhere(db, keptWith(caller, holder));
}

export async function findDocument(db: Db, caller: Affiliated, id: number): Promise<DocumentRow> {
  const document = await db
    .selectFrom('documents')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Document'));
  await requireHolder(db, caller, document);
  return document;
}

/** Those of these that the caller may open. */
export async function openableBy(
  db: Db,
  caller: Affiliated,
  documents: DocumentRow[],
): Promise<DocumentRow[]> {
  const openable = [];
  for (const document of documents)
    try {
      await requireHolder(db, caller, document);
      openable.push(document);
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
    }
  return openable;
}

export async function addDocument(
  trx: Db,
  caller: Affiliated | null,
  document: Holder & Pick<DocumentRow, 'kind' | 'name' | 'type' | 'size' | 'fileKey'>,
): Promise<number> {
  if (caller) await requireHolder(trx, caller, document);
  if ((await documentsWhere(trx, keptWith(caller, document))).length >= CLIENT_LIMITS.documents)
    throw badField(
      'file',
      phrase('At most {{limit}} documents can be kept here.', { limit: CLIENT_LIMITS.documents }),
    );
  await documentChanging.announce(trx, { document, by: caller, isDeletion: false });
  if (document.listingId) await keepDespiteUndo(trx, document.listingId);
  const { id } = await trx
    .insertInto('documents')
    .values({ ...document, isSealed: 1, createdAt: new Date().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The rows go now, and the files once the transaction has ended. */
export async function removeDocuments(trx: Db, which: Condition): Promise<void> {
  const removed = await trx.deleteFrom('documents').where(which).returning('fileKey').execute();
  if (removed.length > 0)
    await removeDocumentFiles.queue(trx, { keys: removed.map(({ fileKey }) => fileKey) });
}

/** In place of being deleted, it moves to the first of these items, and the others get copies. */
export async function keepDocument(
  trx: Db,
  id: number,
  [first, ...others]: DealItem[],
): Promise<void> {
  if (!first) return;
  await trx
    .updateTable('documents')
    .set({ ...first, isKept: 1, listingId: null, inquiryId: null, personId: null })
    .where('id', '=', id)
    .execute();
  for (const item of others) await copyDocument.queue(trx, { id, item });
}

/** They leave what they were kept with, and lose their names, which the locked file keeps sealed. */
export async function lockDocuments(
  trx: Db,
  which: Condition,
  lockedFileId: number,
): Promise<void> {
  await trx
    .updateTable('documents')
    .set({ lockedFileId, listingId: null, inquiryId: null, personId: null, dealId: null, name: '' })
    .where(which)
    .execute();
}

export async function followMerge(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  if (inquiryId === undefined)
    await trx
      .updateTable('documents')
      .set({ personId: toId })
      .where('personId', '=', fromId)
      .execute();
}
