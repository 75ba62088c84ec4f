import { randomUUID } from 'node:crypto';
import {
  fileFault,
  IMAGE_TYPES,
  MEDIA_PATH,
  uploadRule,
  type UploadKind,
} from '@agent-panel/domain/core';
import type { UploadedFile } from '@agent-panel/validation/core';
import { fileTypeFromBuffer } from 'file-type';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import type { Storage } from '../../platform/storage/open-storage';
import { mediaKey, thumbnailKey } from './media-files';
import { preparePicture } from './prepare-picture';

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
  bytes: Buffer;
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

type Recording = (db: Db) => Promise<UploadedFile>;

/**
 * Judges a file by its bytes, whatever its name and its declared type say. `once` runs the last,
 * quick step, and may answer with an earlier upload in its place.
 */
export async function storeUpload(
  { db, files }: Pick<Storage, 'db' | 'files'>,
  { ownerId, kind, name, bytes }: NewUpload,
  once = (record: Recording) => record(db),
): Promise<UploadedFile> {
  const { mime: type = '', ext } = (await fileTypeFromBuffer(new Uint8Array(bytes))) ?? {};
  const fault = fileFault({ type, size: bytes.length }, uploadRule(kind));
  if (fault)
    throw new HttpError(bytes.length === 0 ? 400 : 415, fault, [{ field: 'file', message: fault }]);

  const id = randomUUID();
  const fileName = `${id}.${ext}`;
  const picture = IMAGE_TYPES.includes(type) ? await preparePicture(bytes, type) : null;
  const stored = picture?.full ?? bytes;
  await files.write(mediaKey(fileName), stored);
  if (picture) await files.write(thumbnailKey(fileName), picture.thumbnail);

  const upload: UploadsTable = {
    id,
    ownerId,
    kind,
    name: name.replaceAll('\0', '').slice(0, MAX_NAME_LENGTH),
    type,
    fileName,
    size: stored.length,
    uploadedAt: new Date().toISOString(),
  };
  const recorded = await once(async (trx) => {
    await trx.insertInto('uploads').values(upload).execute();
    return presentUpload(upload);
  });
  if (recorded.id !== id) {
    await files.remove(mediaKey(fileName));
    if (picture) await files.remove(thumbnailKey(fileName));
  }
  return recorded;
}
