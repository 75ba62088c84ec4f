import { useCan, useLeaveGuard, useSignedIn } from '@agent-panel/remote-kit';
import type { ColumnName, ReadOptions } from '@agent-panel/validation/import';
import { useRef, useState } from 'react';
import type { Portfolio } from '../reading/file-session';
import type { Opened } from '../reading/use-opened-file';
import { usePreview, type PreviewState } from '../reading/use-preview';
import { reasonToHold } from './reason-to-hold';
import { recallMatch, rememberMatch } from './remembered-matches';
import type { Receipt } from './send-import';
import type { ImportUpload } from './use-import-upload';

export interface FileReviewState extends PreviewState {
  options: ReadOptions;
  isRecalled: boolean;
  isBusy: boolean;
  keepLive: boolean;
  setKeepLive(keepLive: boolean): void;
  copyPhotos: boolean;
  setCopyPhotos(copyPhotos: boolean): void;
  /** Why the last click on Upload sent nothing. */
  hold: string | null;
  receipt: Receipt | null;
  change(changes: ReadOptions): void;
  correct(row: number, column: ColumnName, text: string): void;
  send(): Promise<void>;
}

/** How a file is read, what that gives, and its upload. */
export function useFileReview(
  file: File,
  { session, columns, templateFault, suggested, sheet, namesAgents }: Opened,
  portfolio: Portfolio,
  upload: ImportUpload,
): FileReviewState {
  const { id: agentId } = useSignedIn();
  const isAgent = useCan('sell');
  const [recalled] = useState(() => templateFault && recallMatch(agentId, columns));
  const [options, setOptions] = useState<ReadOptions>({
    ...(recalled || (templateFault && { mapping: suggested })),
    ...(portfolio.team && { assignByEmail: namesAgents || !isAgent }),
  });
  // A click on Upload hands a cell's text over and sends it before the next render.
  const latest = useRef(options);
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const [hold, setHold] = useState<string | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const [keepLive, setKeepLive] = useState(true);
  const [copyPhotos, setCopyPhotos] = useState(false);
  const previewState = usePreview(session, options, portfolio);
  useLeaveGuard(upload.percent !== undefined || (!receipt && options.corrections !== undefined));

  function change(changes: ReadOptions): void {
    latest.current = { ...latest.current, ...changes };
    setOptions(latest.current);
    setReceipt(null);
    setHold(null);
  }

  function correct(row: number, column: ColumnName, text: string): void {
    const { corrections } = latest.current;
    change({ corrections: { ...corrections, [row]: { ...corrections?.[row], [column]: text } } });
  }

  async function checkAndSend(): Promise<void> {
    const [shown, sent] = [previewState.preview, latest.current];
    if (!shown) return;
    // The preview itself shows why a file cannot be read.
    const fresh = await session.preview(sent, portfolio, { page: 0 }).catch(() => null);
    if (!fresh) return;
    const reason = reasonToHold(shown, fresh);
    setHold(reason);
    if (reason) return;

    if (templateFault) rememberMatch(agentId, columns, sent);
    const skipFaultyRows = fresh.outcomes.faulty > 0;
    const answer = await upload.send({
      file,
      options: { ...sent, sheet: sheet ?? undefined, skipFaultyRows, keepLive, copyPhotos },
    });
    if (answer?.importId) change({ continues: [...(sent.continues ?? []), answer.importId] });
    setReceipt(answer);
  }

  function send(): Promise<void> {
    setIsBusy(true);
    return checkAndSend().finally(() => setIsBusy(false));
  }

  const isRecalled = Boolean(recalled);
  return {
    ...previewState,
    options,
    isRecalled,
    isBusy,
    keepLive,
    setKeepLive,
    copyPhotos,
    setCopyPhotos,
    hold,
    receipt,
    change,
    correct,
    send,
  };
}
