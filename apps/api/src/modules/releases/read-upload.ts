import { phrase } from '@agent-panel/domain/core';
import type { FastifyRequest } from 'fastify';
import { HttpError } from '../../platform/http/http-error';
import { BUILD_LIMITS, BUILT_FILE, type BuiltFiles } from './builds';

const MAX_BYTES = BUILD_LIMITS.megabytes * 1_000_000;
/** Room for each part's own headers. */
const MAX_BODY_BYTES = MAX_BYTES + BUILD_LIMITS.files * 1000;

/** One more than is allowed, so that our own refusal comes first. */
export const UPLOAD_LIMITS = { fields: 0, parts: BUILD_LIMITS.files + 1, fileSize: MAX_BYTES + 1 };

const tooLarge = (): HttpError =>
  new HttpError(
    413,
    phrase('A release may have {{files}} files and {{megabytes}} MB at most.', BUILD_LIMITS),
  );

/** Each part is a file, and its field's name is its path in the build. */
export async function readUpload(request: FastifyRequest): Promise<BuiltFiles> {
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) throw tooLarge();
  const files: BuiltFiles = new Map();
  let total = 0;
  for await (const { fieldname: name, file } of request.files()) {
    if (files.size === BUILD_LIMITS.files) throw tooLarge();
    const isTaken = [...files.keys()].some(
      (other) => `${other}/`.startsWith(`${name}/`) || name.startsWith(`${other}/`),
    );
    if (isTaken || !BUILT_FILE.test(name))
      throw new HttpError(400, phrase('{{name}} cannot be a file of a release.', { name }));

    const chunks: Buffer[] = [];
    for await (const chunk of file) {
      total += chunk.length;
      if (total > MAX_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    files.set(name, Buffer.concat(chunks));
  }
  return files;
}
