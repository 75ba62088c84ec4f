import { ruleMessage } from '@agent-panel/domain/core';
import type { FieldError } from '@agent-panel/validation/core';

export type FailureKind = 'http' | 'network' | 'timeout' | 'cancelled' | 'unreadable';

/** A failed call as plain data, which is how RTK Query keeps it. */
export interface ApiFailure {
  kind: FailureKind;
  /** 0 when no answer came. */
  status: number;
  message: string;
  errors: FieldError[];
  /** The server's name for the failure, where it gave one. */
  code?: string;
}

export class ApiError extends Error {
  constructor(readonly failure: ApiFailure) {
    super(failure.message);
  }
}

const MESSAGES = {
  network:
    'Network error: Unable to connect to server. Please check your internet connection and try again.',
  timeout: 'The server took too long to answer. Please try again.',
  cancelled: 'The request was cancelled.',
  unreadable: 'Unexpected error processing server response',
};

export function transportError(kind: keyof typeof MESSAGES): ApiError {
  return new ApiError({ kind, status: 0, message: MESSAGES[kind], errors: [] });
}

const unexplained = (status: number): string => ruleMessage('HTTP Error {{status}}', { status });

/** Whether the server gave a message of its own, as a proxy in its place does not. */
export const isExplained = ({ kind, status, message }: ApiFailure): boolean =>
  kind === 'http' && message !== unexplained(status);

export function httpError(status: number, body: unknown): ApiError {
  const { message, errors, code } = (body ?? {}) as Record<string, unknown>;
  return new ApiError({
    kind: 'http',
    status,
    message: typeof message === 'string' ? message : unexplained(status),
    errors: Array.isArray(errors) ? errors : [],
    ...(typeof code === 'string' && { code }),
  });
}

/** Whatever a call threw, or an RTK Query hook reported, as a failure. */
export function failureOf(error: unknown): ApiFailure {
  if (error instanceof ApiError) return error.failure;
  const { kind, message } = (error ?? {}) as Partial<ApiFailure>;
  return kind
    ? (error as ApiFailure)
    : {
        kind: 'unreadable',
        status: 0,
        message: message ?? 'An unexpected error occurred',
        errors: [],
      };
}
