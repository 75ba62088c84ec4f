import { failureOf } from '@agent-panel/api-client';
import { lazyDialog } from '@agent-panel/ui/core';
import { useEffect, useState, type ReactNode } from 'react';
import type { UnhandledError } from './error-dialog';

const ErrorDialog = lazyDialog(async () => (await import('./error-dialog')).ErrorDialog);

/** Opens a dialog for what no app handled. Only the shell listens for these. */
export function GlobalErrors(): ReactNode {
  const [error, setError] = useState<UnhandledError>();

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onError = (event: ErrorEvent): void => {
      // A remote that breaks as it loads is reported by its own section.
      if (event.filename.includes('/remote-entry.js')) return;
      // Browsers report harmless layout loops as errors with no error object.
      if (event.error) setError({ source: 'error', message: failureOf(event.error).message });
    };
    addEventListener('error', onError, options);
    addEventListener(
      'unhandledrejection',
      ({ reason }) => setError({ source: 'rejection', message: failureOf(reason).message }),
      options,
    );
    return () => listening.abort();
  }, []);

  return error && <ErrorDialog error={error} onClose={() => setError(undefined)} />;
}
