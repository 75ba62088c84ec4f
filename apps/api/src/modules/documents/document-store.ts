import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, type DocumentKind } from '@agent-panel/domain/deals';
import { sql, type Generated, type Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { badField, notFound } from '../../platform/http/http-error';
import type { Condition } from '../../platform/search/filter-to-sql';
import { findHeldLead, leadsOfSamePerson } from '../leads';
import { findPrivateListing, keepDespiteUndo } from '../listings';
import { removeDocumentFiles } from './document-files';

export interface DocumentsTable {
  id: Generated<number>;
  /** One of these three is set. */
  listingId: number | null;
  inquiryId: number | null;
  lockedFileId: number | null;
  kind: DocumentKind;
  name: string;
  /** By its bytes. */
  type: string;
  size: number;
  fileKey: string;
  createdAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    documents: DocumentsTable;
  }
}

type DocumentRow = Selectable<DocumentsTable>;

/** What a document is kept with. */
export type Holder = Pick<DocumentRow, 'listingId' | 'inquiryId'>;

/** The one rule for who opens a document: whoever knows its listing's owner, or holds its lead. */
export async function requireHolder(
  db: Db,
  caller: Affiliated,
  { listingId, inquiryId }: Holder,
): Promise<void> {
  if (listingId !== null) await findPrivateListing(db, caller, listingId);
  else await findHeldLead(db, caller, inquiryId ?? 0);
}

export async function listDocuments(
  db: Db,
  caller: Affiliated,
  holder: Holder,
): Promise<DocumentRow[]> {
  await requireHolder(db, caller, holder);
  return db
    .selectFrom('documents')
    .selectAll()
    .where((eb) =>
      holder.inquiryId === null
        ? eb('listingId', '=', holder.listingId)
        : eb('inquiryId', 'in', leadsOfSamePerson(caller, holder.inquiryId)),
    )
    .orderBy('id', 'desc')
    .execute();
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

export async function addDocument(
  trx: Db,
  caller: Affiliated,
  document: Omit<DocumentRow, 'id' | 'createdAt' | 'lockedFileId'>,
): Promise<number> {
  if ((await listDocuments(trx, caller, document)).length >= CLIENT_LIMITS.documents)
    throw badField(
      'file',
      phrase('At most {{limit}} documents can be kept here.', { limit: CLIENT_LIMITS.documents }),
    );
  if (document.listingId !== null) await keepDespiteUndo(trx, document.listingId);
  const { id } = await trx
    .insertInto('documents')
    .values({ ...document, createdAt: new Date().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export const documentWithId = (id: number): Condition => sql`documents.id = ${id}`;

/** The rows go now, and the files once the transaction has ended. */
export async function removeDocuments(trx: Db, which: Condition): Promise<void> {
  const removed = await trx.deleteFrom('documents').where(which).returning('fileKey').execute();
  if (removed.length > 0)
    await removeDocumentFiles.queue(trx, { keys: removed.map(({ fileKey }) => fileKey) });
}

/** They leave their lead or listing, and lose their names, which the locked file keeps sealed. */
export async function lockDocuments(
  trx: Db,
  which: Condition,
  lockedFileId: number,
): Promise<void> {
  await trx
    .updateTable('documents')
    .set({ lockedFileId, listingId: null, inquiryId: null, name: '' })
    .where(which)
    .execute();
}
