import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import {
  fileFault,
  IMAGE_TYPES,
  MEDIA_PATH,
  uploadRule,
  type UploadKind,
  type UploadRule,
} from '@agent-panel/domain/core';
import type { UploadedFile } from '@agent-panel/validation/core';
import { fileTypeFromBuffer, fileTypeFromFile, type FileTypeResult } from 'file-type';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { FileStore } from '../../platform/storage/file-store';
import type { Storage } from '../../platform/storage/open-storage';
import type { Source } from './encode-picture';
import { fairQueue, type FairQueue } from './fair-queue';
import { mediaKey, removeMedia, thumbnailKey } from './media-files';
import { checkPicture, preparePicture } from './prepare-picture';
import { blankVideoMetadata } from './video-metadata';

export interface UploadsTable {
  id: string;
  ownerId: number;
  kind: UploadKind;
  /** The name on the user's device. It is shown, and never used as a path. */
  name: string;
  type: string;
  fileName: string;
  size: number;
  uploadedAt: string;
  /** When its owner took it off their media list. The file stays, as listings may show it. */
  unlistedAt?: string | null;
  /** When its listing was deleted, or the purge first found that nothing names it. */
  unusedSince?: string | null;
  /** Of the bytes as they were sent, if the upload asked for `reuse`. Unique per owner. */
  contentHash?: string | null;
}

declare module '../../platform/database/tables' {
  interface Tables {
    uploads: UploadsTable;
  }
}

export interface NewUpload {
  ownerId: number;
  kind: UploadKind;
  name: string;
  source: Source;
  size: number;
  /** With it, an earlier upload of the same bytes is the answer. */
  contentHash?: string;
  /** By default, that of its kind. */
  rule?: UploadRule;
}

const MAX_NAME_LENGTH = 200;

export function presentUpload({
  id,
  name,
  type,
  fileName,
  size,
  uploadedAt,
}: UploadsTable): UploadedFile {
  return { id, name, type, url: MEDIA_PATH + fileName, size, uploadedAt };
}

/** With the limits on each picture, these bound the memory of any mix of uploads. No photo waits behind a slow GIF. */
const QUEUES = { still: fairQueue(), gif: fairQueue(), video: fairQueue() };

export function queueFor(type: string): FairQueue {
  if (type === 'image/gif') return QUEUES.gif;
  return IMAGE_TYPES.includes(type) ? QUEUES.still : QUEUES.video;
}

async function typeOf(source: Source): Promise<FileTypeResult> {
  const found =
    typeof source === 'string'
      ? await fileTypeFromFile(source)
      : await fileTypeFromBuffer(new Uint8Array(source));
  return found ?? { mime: '', ext: '' };
}

/** Returns the size that was stored. */
async function writeMedia(
  files: FileStore,
  fileName: string,
  source: Source,
  type: string,
): Promise<number> {
  const picture = IMAGE_TYPES.includes(type) ? await preparePicture(source, type) : null;
  const bytes = picture?.full ?? (typeof source === 'string' ? await readFile(source) : source);
  blankVideoMetadata(bytes, type);
  await files.write(mediaKey(fileName), bytes);
  if (picture) await files.write(thumbnailKey(fileName), picture.thumbnail);
  return bytes.length;
}

type Recording = (db: Db) => Promise<UploadedFile>;

/**
 * Judges a file by its bytes, whatever its name and its declared type say. `once` runs the last,
 * quick step, and may answer with an earlier upload in its place.
 */
export async function storeUpload(
  { db, files }: Pick<Storage, 'db' | 'files'>,
  { ownerId, kind, name, source, size, contentHash, rule = uploadRule(kind) }: NewUpload,
  once = (record: Recording) => record(db),
): Promise<UploadedFile> {
  const found = await typeOf(source);
  const fault = fileFault({ type: found.mime, size }, rule);
  if (fault)
    throw new HttpError(size === 0 ? 400 : 415, fault, [{ field: 'file', message: fault }]);
  const { mime: type, ext } = IMAGE_TYPES.includes(found.mime)
    ? await checkPicture(source, found)
    : found;

  const id = randomUUID();
  const fileName = `${id}.${ext}`;
  const storedSize = await queueFor(type)(ownerId, () => writeMedia(files, fileName, source, type));

  const upload: UploadsTable = {
    id,
    ownerId,
    kind,
    name: name.replaceAll('\0', '').slice(0, MAX_NAME_LENGTH),
    type,
    fileName,
    size: storedSize,
    uploadedAt: new Date().toISOString(),
    contentHash,
  };
  const recorded = await once(async (trx) => {
    const stored = await trx
      .insertInto('uploads')
      .values(upload)
      .onConflict((conflict) =>
        conflict.columns(['ownerId', 'contentHash']).doUpdateSet({ unusedSince: null }),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    return presentUpload(stored);
  }).catch(async (error: unknown) => {
    // After any other failure the row may have been stored.
    if (error instanceof HttpError) await removeMedia(files, fileName);
    throw error;
  });
  if (recorded.id !== id) await removeMedia(files, fileName);
  return recorded;
}
