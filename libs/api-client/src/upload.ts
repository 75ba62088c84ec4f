import { callTo } from './call-to';
import type { UploadKind } from '@agent-panel/domain/core';
import type { UploadedFile } from '@agent-panel/validation/core';
import { request, type Call, type Credentials } from './request';

export const UPLOAD_TIMEOUT_MS = 5 * 60_000;

export function uploadFile(
  credentials: Credentials,
  kind: UploadKind,
  file: File,
  options: Pick<Call, 'onProgress' | 'signal'> & { params?: { reuse: 'true' } } = {},
): Promise<UploadedFile> {
  const body = new FormData();
  body.append('file', file);
  return request(
    credentials,
    callTo('POST /api/upload/{kind}', {
      path: { kind },
      body,
      timeoutMs: UPLOAD_TIMEOUT_MS,
      ...options,
    }),
  );
}
