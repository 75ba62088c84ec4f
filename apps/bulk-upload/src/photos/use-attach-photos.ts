import { failureOf } from '@agent-panel/api-client';
import { useLeaveGuard, useHost, useSignedIn } from '@agent-panel/remote-kit';
import { useInsertionEffect, useRef, useState } from 'react';
import { sendImport, type Receipt } from '../import/send-import';
import { matchPhotos, type LeftOut, type PhotoSet } from './match-photos';
import { PHOTO_MAPPING, photoSheet } from './photo-sheet';
import { uploadPhotos } from './upload-photos';
import { findNamedListings } from './use-named-listings';

export interface Choices {
  isReplacing: boolean;
  keepLive: boolean;
}

export interface Attached {
  receipt: Receipt;
  files: number;
}

interface Attaching {
  /** Set while files are on their way. */
  progress?: { stored: number; total: number };
  /** Files that could not be uploaded. Nothing is attached until the agent has seen them. */
  failed: LeftOut[];
  failure?: string;
  /** Uploads what is not stored yet and attaches it all or, with `withoutFailed`, attaches what is stored. */
  attach(sets: PhotoSet[], choices: Choices, withoutFailed?: boolean): Promise<void>;
  cancel(): void;
}

export function useAttachPhotos(onAttached: (attached: Attached) => void): Attaching {
  const {
    session: { credentials },
    events,
  } = useHost();
  const agentId = useSignedIn().id;
  const [urls] = useState(() => new Map<File, string>());
  const [progress, setProgress] = useState<Attaching['progress']>();
  const [failed, setFailed] = useState<LeftOut[]>([]);
  const [failure, setFailure] = useState<string>();
  const running = useRef<AbortController>(undefined);
  // Not an ordinary effect, which would also end when the section is hidden.
  useInsertionEffect(() => () => running.current?.abort(), []);
  useLeaveGuard(progress !== undefined || urls.size > 0);

  /** The uploads may have taken minutes, so the listings are read afresh. */
  async function store(
    files: File[],
    { isReplacing, keepLive }: Choices,
    signal: AbortSignal,
  ): Promise<void> {
    const { sets } = matchPhotos(files, await findNamedListings(credentials, files), isReplacing);
    if (sets.length === 0) return setFailure('There is nothing to attach.');
    const file = new File([photoSheet(sets, urls, isReplacing)], 'photos.csv', {
      type: 'text/csv',
    });
    const options = { mapping: PHOTO_MAPPING, skipFaultyRows: true, keepLive };
    const receipt = await sendImport(credentials, agentId, { file, options }, { signal }).finally(
      () => events.emit('listings.changed'),
    );
    onAttached({ receipt, files: sets.flatMap(({ photos }) => photos).length });
  }

  async function attach(sets: PhotoSet[], choices: Choices, withoutFailed = false): Promise<void> {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    const photos = sets.flatMap((set) => set.photos);
    const stored = (): File[] => photos.map(({ file }) => file).filter((file) => urls.has(file));
    const report = (): void => setProgress({ stored: stored().length, total: photos.length });
    report();
    setFailure(undefined);
    try {
      const waiting = withoutFailed ? [] : photos.filter(({ file }) => !urls.has(file));
      const onStored = (file: File, url: string): void => {
        urls.set(file, url);
        report();
      };
      const faults = await uploadPhotos(waiting, { credentials, signal, onStored });
      if (signal.aborted) return;
      setFailed(faults);
      if (faults.length === 0) await store(stored(), choices, signal);
    } catch (error) {
      if (!signal.aborted) setFailure(failureOf(error).message);
    } finally {
      running.current = undefined;
      setProgress(undefined);
    }
  }

  return { progress, failed, failure, attach, cancel: () => running.current?.abort() };
}
