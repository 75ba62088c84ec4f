import type { Message } from '@agent-panel/domain/core';
import { ApiError, failureOf } from '@agent-panel/api-client';
import { remarkPhrase, type Remark } from '@agent-panel/validation/import';

export interface UploadFailure {
  title: string;
  message: string;
  details?: Message[];
}

const MAX_DETAILS = 10;

export const NO_FILE = { title: 'Upload Failed', message: 'Please select a file' };
export const NO_TOKEN = {
  title: 'Authentication Error',
  message: 'Authentication required. Please log in again.',
};
export const NO_PROFILE = {
  title: 'Profile Error',
  message: 'Agent profile not found. Please refresh the page and try again.',
};

const BY_KIND: Record<string, string> = {
  timeout:
    'Upload request timed out. Please try again with a smaller file or check your internet connection.',
  cancelled: 'Upload was cancelled.',
};

export function uploadFailure(error: unknown): UploadFailure {
  if (!(error instanceof ApiError)) {
    return {
      title: 'Unexpected Error',
      message: 'Failed to send upload request. Please try again.',
    };
  }
  const { kind, status, message, errors } = failureOf(error);
  if (status === 401) return NO_TOKEN;
  const faults = (errors as (Partial<Remark> | string)[]).map((fault): Partial<Remark> =>
    typeof fault === 'string' ? { message: fault } : fault,
  );
  const ofFile = faults.flatMap((fault) =>
    fault.row || !fault.message || message.includes(fault.message) ? [] : fault.message,
  );
  // The message itself names the first.
  const ofRows = faults.filter((fault): fault is Remark => Boolean(fault.row)).slice(1);
  return {
    title: kind === 'unreadable' ? 'Unexpected Error' : 'Upload Failed',
    message: BY_KIND[kind] ?? (message || 'Upload failed'),
    details: [...ofFile, ...ofRows.map(remarkPhrase)].slice(0, MAX_DETAILS),
  };
}
