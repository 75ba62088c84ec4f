import { useHost } from '@agent-panel/remote-kit';
import { useCallback } from 'react';

type SetPage = (page: number, options?: { replace: boolean }) => void;

/** A list's page: counted from 0 in code and in the API, and from 1 in the address bar. */
export function usePageParam(): [page: number, setPage: SetPage] {
  const { params, setParams } = useHost().navigation;
  const shown = /^[1-9]\d{0,5}$/.test(params['page'] ?? '') ? Number(params['page']) : 1;
  const setPage = useCallback<SetPage>(
    (page, options) => setParams({ page: page > 0 ? page + 1 : undefined }, options),
    [setParams],
  );
  return [shown - 1, setPage];
}
