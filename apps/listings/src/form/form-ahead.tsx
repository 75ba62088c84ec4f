import { useEffect, useState, type ReactNode } from 'react';
import { PropertyForm } from './lazy-property-form';
import { useDetailLists } from './use-reference-list';

/** Running the form's code would hold up the screen's own first paint. */
const HEAD_START_MS = 600;

function Fetching(): null {
  useDetailLists();
  useEffect(() => PropertyForm.preload(), []);
  return null;
}

/** For a screen from which the form is one press away: fetches its code and its lists, and shows nothing. */
export function FormAhead(): ReactNode {
  const [isDue, setIsDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsDue(true), HEAD_START_MS);
    return () => clearTimeout(timer);
  }, []);
  return isDue && <Fetching />;
}
