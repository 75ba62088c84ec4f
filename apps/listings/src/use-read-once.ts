import { useState } from 'react';

interface Answer<Data> {
  currentData?: Data;
  error?: unknown;
  refetch(): unknown;
}

/**
 * What a form starts from. A query asks again when its tab or its section is shown again, which
 * could fail under the form, or swap its version and hide that someone else had changed the record.
 */
export function useReadOnce<Id, Data>(
  useQuery: (id: Id, options: { skip: boolean }) => Answer<Data>,
  id: Id,
): Omit<Answer<Data>, 'currentData'> & { data?: Data } {
  const [kept, setKept] = useState<{ id: Id; data: Data }>();
  const data = kept?.id === id ? kept.data : undefined;
  const { currentData, error, refetch } = useQuery(id, { skip: data !== undefined });
  if (data === undefined && currentData !== undefined) setKept({ id, data: currentData });
  return { data, error, refetch };
}
