import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** What follows the # in the address, without any punctuation that a chat has added to it. */
export function useLinkToken(): string {
  return useSyncExternalStore(subscribe, () => /[\w-]{1,100}/.exec(location.hash)?.[0] ?? '');
}

export const headersFor = (token: string): Record<string, string> => ({ 'link-token': token });
