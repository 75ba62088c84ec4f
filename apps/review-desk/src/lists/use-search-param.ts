import { useHost } from '@agent-panel/remote-kit';

export function useSearchParam(): [text: string, search: (text: string) => void] {
  const { params, setParams } = useHost().navigation;
  return [params['q'] ?? '', (q) => setParams({ q, page: undefined }, { replace: true })];
}
