import { failureOf } from '@agent-panel/api-client';
import { nanoid } from '@reduxjs/toolkit';
import { useRef } from 'react';
import type { FormValues } from '../form/form-values';
import type { DraftIds } from '../listings-api';
import { useReadDraftMutation, useSaveDraftMutation } from './drafts-api';

export interface DraftKey {
  id: string;
  version: number;
  values?: Pick<FormValues, 'originDraftId'>;
}

interface DraftWriter {
  /** Runs after the writes before it, and gives the id that the draft now has. */
  write(values: () => Promise<FormValues>): Promise<string>;
  /** Whether another tab or device has changed or removed what was last written. */
  isOvertaken(): Promise<boolean>;
  /** The draft's ids, once no write is under way. */
  settle(): Promise<DraftIds>;
  /** Makes it the draft of another property than the one that its origin became. */
  detach(): void;
}

const newKey = (): DraftKey => ({ id: nanoid(), version: 0 });

export function useDraftWriter(resumed?: DraftKey): DraftWriter {
  const [saveDraft] = useSaveDraftMutation();
  const [readDraft] = useReadDraftMutation();
  const key = useRef(resumed ?? newKey());
  const origin = useRef(resumed?.values?.originDraftId);
  const unanswered = useRef<FormValues>(undefined);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function put(values: FormValues): Promise<void> {
    const { id, version } = key.current;
    unanswered.current = values;
    try {
      key.current = await saveDraft({
        id,
        version,
        values: { ...values, originDraftId: origin.current },
      }).unwrap();
      unanswered.current = undefined;
    } catch (error) {
      const { status, errors } = failureOf(error);
      if (status === 400) unanswered.current = undefined;
      if (!errors.some(({ field }) => field === 'version')) throw error;
      // Another tab has changed or removed it. Going on in a new draft loses neither tab's work.
      origin.current ??= id;
      key.current = newKey();
      await put(values);
    }
  }

  async function send(values: FormValues): Promise<string> {
    // It may have been stored. Only the same save again tells that from another tab's.
    if (unanswered.current) await put(unanswered.current);
    await put(values);
    return key.current.id;
  }

  return {
    write(values) {
      const written = queue.current.then(values).then(send);
      queue.current = written.catch(() => undefined);
      return written;
    },
    async isOvertaken() {
      await queue.current;
      const asked = key.current;
      const { data, error } = await readDraft(asked.id);
      // A write of this form's own has made the answer out of date.
      if (asked !== key.current || unanswered.current) return false;
      return data ? data.version !== asked.version : failureOf(error).status === 404;
    },
    async settle() {
      await queue.current;
      return { draftId: key.current.id, originDraftId: origin.current ?? key.current.id };
    },
    detach() {
      origin.current = nanoid();
    },
  };
}
