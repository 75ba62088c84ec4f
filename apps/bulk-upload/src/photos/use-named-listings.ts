import { callTo, request, UPLOAD_TIMEOUT_MS, type Credentials } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import type { OwnListing } from '@agent-panel/validation/import';
import { useEffect, useReducer, useState } from 'react';
import { referencesOf } from './match-photos';

export async function findNamedListings(
  credentials: Credentials,
  files: File[],
): Promise<OwnListing[]> {
  const body = { references: [...new Set(files.flatMap(referencesOf))] };
  const call = callTo('POST /api/imports/listings', {
    body,
    expect: 'text',
    timeoutMs: UPLOAD_TIMEOUT_MS,
  });
  const found = JSON.parse(await request<string>(credentials, call)) as OwnListing[];
  return found.filter(({ isMembersOwn }) => !isMembersOwn);
}

interface Found {
  listings?: OwnListing[];
  error?: unknown;
}

/** The agent's listings that these files are named for. They are looked for again after an import. */
export function useNamedListings(files: File[]): Found & { retry(): void } {
  const {
    session: { credentials },
    events,
  } = useHost();
  const [found, setFound] = useState<Found>({});
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  useEffect(() => events.on('listings.changed', retry), [events]);

  useEffect(() => {
    let isWanted = true;
    findNamedListings(credentials, files).then(
      (listings) => isWanted && setFound({ listings }),
      (error: unknown) => isWanted && setFound({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [credentials, files, attempt]);

  return { ...found, retry };
}
