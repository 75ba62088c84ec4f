import { request, callTo, type Call } from '@agent-panel/api-client';
import { useHost } from '@agent-panel/remote-kit';
import { SEARCH_DEBOUNCE_MS } from '@agent-panel/ui/core';
import { useEffect, useState } from 'react';

interface Lookup<Answer> {
  answer?: Answer;
  failed?: boolean;
  isLoading: boolean;
  retry(): void;
}

/** Asks the places API once the question has stopped changing. An answer to an older question is never returned. */
export function usePlaceLookup<Answer>(
  kind: 'search' | 'reverse',
  params: Call['params'] | null,
): Lookup<Answer> {
  const { credentials } = useHost().session;
  const [result, setResult] = useState<{ question: string; answer?: Answer; failed?: boolean }>();
  const [attempt, setAttempt] = useState(0);
  const question = params && JSON.stringify(params);

  useEffect(() => {
    if (!question) return;
    const asking = new AbortController();
    const timer = setTimeout(() => {
      request<Answer>(
        credentials,
        callTo(kind === 'search' ? 'GET /api/places/search' : 'GET /api/places/reverse', {
          params: JSON.parse(question),
          signal: asking.signal,
        }),
      ).then(
        (answer) => setResult({ question, answer }),
        () => asking.signal.aborted || setResult({ question, failed: true }),
      );
    }, SEARCH_DEBOUNCE_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [credentials, kind, question, attempt]);

  function retry(): void {
    setResult(undefined);
    setAttempt(attempt + 1);
  }

  return result?.question === question
    ? { ...result, isLoading: false, retry }
    : { isLoading: question !== null, retry };
}
