import { callTo, request, UPLOAD_TIMEOUT_MS } from '@agent-panel/api-client';
import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import type { FileKind, LeadImportResult, LeadReadOptions } from '@agent-panel/validation/import';
import { useCallback, useEffect, useState } from 'react';
import { fileForm } from '../import/send-import';

interface LeadFile {
  /** The last that arrived. It is behind the options while `isReading`. */
  preview?: LeadImportResult;
  isReading: boolean;
  isSending: boolean;
  receipt?: LeadImportResult;
  error?: unknown;
  options: LeadReadOptions;
  change(changes: LeadReadOptions): void;
  send(): Promise<void>;
}

/** The server reads the file for the preview too, since only it knows which leads are already in. */
export function useLeadFile(file: File, kind: FileKind): LeadFile {
  const { session, events } = useHost();
  const { credentials } = session;
  const [options, setOptions] = useState<LeadReadOptions>({ kind });
  const [read, setRead] = useState<{
    options?: LeadReadOptions;
    preview?: LeadImportResult;
    error?: unknown;
  }>({});
  const [sent, setSent] = useState<{
    isSending?: boolean;
    receipt?: LeadImportResult;
    error?: unknown;
  }>({});
  useLeaveGuard(
    sent.isSending ?? (!sent.receipt && (options.corrections ?? options.answers) !== undefined),
  );

  const upload = useCallback(
    (fields: object, signal?: AbortSignal) =>
      request<LeadImportResult>(credentials, {
        ...callTo('POST /api/imports/leads', { body: fileForm(file, fields) }),
        timeoutMs: UPLOAD_TIMEOUT_MS,
        signal,
      }),
    [credentials, file],
  );

  useEffect(() => {
    const reading = new AbortController();
    upload({ ...options, dryRun: true }, reading.signal).then(
      (preview) => setRead({ options, preview }),
      (error: unknown) => {
        if (!reading.signal.aborted) setRead(({ preview }) => ({ options, preview, error }));
      },
    );
    return () => reading.abort();
  }, [upload, options]);

  async function send(): Promise<void> {
    setSent({ isSending: true });
    await upload({ ...options, skipFaultyRows: true }).then(
      (receipt) => setSent({ receipt }),
      (error: unknown) => setSent({ error }),
    );
    // Some may be stored even though the answer was lost.
    events.emit('leads.changed');
    setOptions({ ...options });
  }

  return {
    preview: read.preview,
    isReading: read.options !== options,
    isSending: sent.isSending ?? false,
    receipt: sent.receipt,
    error: sent.error ?? read.error,
    options,
    change(changes) {
      setSent({});
      setOptions({ ...options, ...changes });
    },
    send,
  };
}
