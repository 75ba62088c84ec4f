import {
  request,
  transportError,
  UPLOAD_TIMEOUT_MS,
  callTo,
  type Call,
  type Credentials,
} from '@agent-panel/api-client';
import type { ImportResult, ReadOptions } from '@agent-panel/validation/import';

export interface Submission {
  file: File;
  options: ReadOptions & { skipFaultyRows: boolean; keepLive: boolean; copyPhotos?: boolean };
}

export type Receipt = Pick<ImportResult, 'message'> & Partial<ImportResult>;

/** A success is JSON or a plain sentence. A page of HTML is a proxy's answer, not the server's. */
export function readReceipt(answer: string): Receipt {
  if (!/^\s*[{<]/.test(answer)) return { message: answer };
  try {
    return JSON.parse(answer) as Receipt;
  } catch {
    throw transportError('unreadable');
  }
}

export function fileForm(file: File, fields: object): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined)
      body.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  body.append('file', file);
  return body;
}

export async function sendImport(
  credentials: Credentials,
  agentId: number,
  { file, options }: Submission,
  progress: Pick<Call, 'signal' | 'onProgress'>,
): Promise<Receipt> {
  const body = fileForm(file, { agentId, ...options });
  const call = callTo('POST /api/property/upload-csv', { body, expect: 'text' });
  return readReceipt(
    await request(credentials, { ...call, timeoutMs: UPLOAD_TIMEOUT_MS, ...progress }),
  );
}
