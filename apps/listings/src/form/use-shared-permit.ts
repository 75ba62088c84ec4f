import { allOf, equals } from '@agent-panel/api-client';
import { SEARCH_DEBOUNCE_MS } from '@agent-panel/ui/core';
import { useEffect, useState } from 'react';
import { useSearchListingsQuery } from '../listings-api';
import { useFormScope } from './form-context';
import { useFormValue } from './use-form-value';

/** The id of another live listing that has the permit number now in the form. */
export function useSharedPermit(): number | undefined {
  const { listingId } = useFormScope();
  const typed = useFormValue(({ permitNumber }) => permitNumber?.trim() ?? '');
  const [number, setNumber] = useState('');

  useEffect(() => {
    const timer = setTimeout(() => setNumber(typed), SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const search = allOf(equals('permitNumber', number), equals('isLive', 1));
  const { currentData } = useSearchListingsQuery({ search, page: 0, size: 2 }, { skip: !number });
  return currentData?.content.find(({ id }) => id !== listingId)?.id;
}
