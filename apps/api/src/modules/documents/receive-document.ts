import { createHash } from 'node:crypto';
import { phrase, type Affiliated } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, DOCUMENT_TYPES, type DocumentKind } from '@agent-panel/domain/deals';
import type { PrivateDocument } from '@agent-panel/validation/deals';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { fileTypeFromBuffer } from 'file-type';
import { accountOf, callerOf } from '../../platform/access/caller';
import { createOnce } from '../../platform/http/create-once';
import { badField, HttpError } from '../../platform/http/http-error';
import { createRateLimit, type RateLimit } from '../../platform/http/rate-limits';
import { writeDocumentFile } from './document-files';
import { addDocument, findDocument, requireHolder, type Holder } from './document-store';

const MAX_NAME_LENGTH = 150;

/** It ends as its bytes say, so that nothing is saved as a program or a web page. */
function nameFor(sent: string, extension: string): string {
  const stem = sent.replace(/\.\w{1,5}$/, '').replace(/[\p{C}/\\]/gu, '');
  return `${[...stem].slice(0, MAX_NAME_LENGTH).join('') || 'document'}.${extension}`;
}

async function readUpload(
  request: FastifyRequest,
): Promise<{ name: string; type: string; bytes: Buffer }> {
  const limits = { fileSize: CLIENT_LIMITS.documentBytes };
  const part = request.isMultipart() ? await request.file({ limits }) : undefined;
  if (!part) throw badField('file', 'Please select a file');
  const bytes = await part.toBuffer();
  if (part.file.truncated)
    throw new HttpError(
      413,
      phrase('A document can have at most {{value}} MB.', { value: limits.fileSize / 2 ** 20 }),
    );
  const found = await fileTypeFromBuffer(new Uint8Array(bytes)).catch(() => undefined);
  if (!found || !DOCUMENT_TYPES.includes(found.mime))
    throw new HttpError(415, 'A document must be a PDF, or a JPEG, PNG, WebP or HEIC picture.');
  return { name: nameFor(part.filename, found.ext), type: found.mime, bytes };
}

/** A signed form must stay as it was signed, so it is stored as sent. The caller has checked who sends it. */
export async function storeDocument(
  request: FastifyRequest,
  by: Affiliated | null,
  holder: Holder,
  kind: DocumentKind,
): Promise<number> {
  const { bytes, ...file } = await readUpload(request);
  // If this is a refusal or a repeat, no row names the file, and the sweep takes it.
  const fileKey = await writeDocumentFile(request.server, bytes);
  return createOnce(
    request,
    (trx) => addDocument(trx, by, { ...holder, ...file, kind, fileKey, size: bytes.length }),
    {
      content: createHash('sha256')
        .update(bytes)
        .update(by ? '' : String(holder.personId))
        .digest(),
    },
  );
}

export async function receiveDocument(
  request: FastifyRequest,
  holder: Holder,
  kind: DocumentKind,
): Promise<PrivateDocument> {
  const { db } = request.server;
  const caller = callerOf(request);
  await requireHolder(db, caller, holder);
  return findDocument(db, caller, await storeDocument(request, caller, holder, kind));
}

/** Lets the routes of this plugin take one file each. Returns their limit for each account. */
export async function takeUploads(app: FastifyInstance): Promise<RateLimit['enforce']> {
  await app.register(multipart, { throwFileSizeLimit: false, limits: { files: 1, fields: 10 } });
  return createRateLimit(app, { what: 'uploads', max: 100, minutes: 10, keyOf: accountOf }).enforce;
}
