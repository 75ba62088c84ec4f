import { failureOf, uploadFile, type Credentials } from '@agent-panel/api-client';
import { uploadRule } from '@agent-panel/domain/core';
import { fitPicture } from '@agent-panel/picture-files';
import type { LeftOut, Photo } from './match-photos';

const AT_ONCE = 3;
/** No answer at all, or too many requests: the next files would fare no better. */
const stopsAll = (status: number): boolean => status === 0 || status === 429;

interface Options {
  credentials: Credentials;
  signal: AbortSignal;
  onStored(file: File, url: string): void;
}

/** Resolves to those that were not stored, each with its reason. */
export async function uploadPhotos(
  photos: Photo[],
  { credentials, signal, onStored }: Options,
): Promise<LeftOut[]> {
  const waiting = [...photos];
  const failed: LeftOut[] = [];

  async function send({ file, kind }: Photo): Promise<void> {
    const fitted = await fitPicture(file, kind, uploadRule(kind)).catch((error: Error) => {
      failed.push({ file, reason: error.message });
    });
    if (!fitted || signal.aborted) return;
    try {
      // A file that was dropped before keeps its URL, by which its listing knows it.
      const params = { reuse: 'true' } as const;
      onStored(file, (await uploadFile(credentials, kind, fitted, { signal, params })).url);
    } catch (error) {
      const { status, message: reason } = failureOf(error);
      const others = stopsAll(status) ? waiting.splice(0) : [];
      failed.push({ file, reason }, ...others.map((other) => ({ file: other.file, reason })));
    }
  }

  async function work(): Promise<void> {
    for (let photo = waiting.shift(); photo && !signal.aborted; photo = waiting.shift())
      await send(photo);
  }

  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return failed;
}
