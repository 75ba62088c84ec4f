import { useHost } from '@agent-panel/remote-kit';
import { useCallback } from 'react';

/** The record that is open, kept in the address so that reload, Back and links work. */
export function useIdParam(name: string): [id: number | undefined, setId: (id?: number) => void] {
  const { params, setParams } = useHost().navigation;
  const text = params[name] ?? '';
  return [
    /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined,
    useCallback((id) => setParams({ [name]: id }), [name, setParams]),
  ];
}
