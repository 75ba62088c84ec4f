import { failureOf } from '@agent-panel/api-client';
import { nanoid } from '@reduxjs/toolkit';
import { useRef } from 'react';
import type { FormValues } from '../form/form-values';
import { useSaveDraftMutation } from './drafts-api';

export interface DraftKey {
  id: string;
  version: number;
}

interface DraftWriter {
  /** Runs after the writes before it, and gives the id that the draft now has. */
  write(values: () => Promise<FormValues>): Promise<string>;
  /** The draft's id, once no write is under way. */
  settle(): Promise<string>;
}

const newKey = (): DraftKey => ({ id: nanoid(), version: 0 });

export function useDraftWriter(resumed?: DraftKey): DraftWriter {
  const [saveDraft] = useSaveDraftMutation();
  const key = useRef(resumed ?? newKey());
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function send(values: FormValues): Promise<string> {
    const put = ({ id, version }: DraftKey) => saveDraft({ id, version, values }).unwrap();
    key.current = await put(key.current).catch((error: unknown) => {
      // Another tab has changed or removed it. Going on in a new draft loses neither tab's work.
      if (failureOf(error).errors.some(({ field }) => field === 'version')) return put(newKey());
      throw error;
    });
    return key.current.id;
  }

  return {
    write(values) {
      const written = queue.current.then(values).then(send);
      queue.current = written.catch(() => undefined);
      return written;
    },
    settle: () => queue.current.then(() => key.current.id),
  };
}
