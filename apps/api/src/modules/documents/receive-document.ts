import { createHash } from 'node:crypto';
import { phrase } from '@agent-panel/domain/core';
import { CLIENT_LIMITS, DOCUMENT_TYPES, type DocumentKind } from '@agent-panel/domain/deals';
import type { PrivateDocument } from '@agent-panel/validation/deals';
import type { FastifyRequest } from 'fastify';
import { fileTypeFromBuffer } from 'file-type';
import { callerOf } from '../../platform/access/caller';
import { createOnce } from '../../platform/http/create-once';
import { badField, HttpError } from '../../platform/http/http-error';
import { newFileKey } from './document-files';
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

/** A signed form must stay as it was signed, so it is stored as sent. */
export async function receiveDocument(
  request: FastifyRequest,
  holder: Holder,
  kind: DocumentKind,
): Promise<PrivateDocument> {
  const { db, files } = request.server;
  const caller = callerOf(request);
  await requireHolder(db, caller, holder);
  const { bytes, ...file } = await readUpload(request);

  // If this is a refusal or a repeat, no row names the file, and the sweep takes it.
  const fileKey = newFileKey();
  await files.write(fileKey, bytes);
  const id = await createOnce(
    request,
    (trx) => addDocument(trx, caller, { ...holder, ...file, kind, fileKey, size: bytes.length }),
    { content: createHash('sha256').update(bytes).digest() },
  );
  return findDocument(db, caller, id);
}
