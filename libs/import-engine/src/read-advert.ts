import { phrase } from '@agent-panel/domain/core';
import { isPlaceholder, nameKey } from './cell-text';
import { CellFault } from '@agent-panel/validation/core';

/** Other words for a choice. */
const OTHER_NAMES: Record<string, string[]> = {
  RERA: ['dld', 'trakheesi'],
  DTCM: ['det'],
  year: ['yearly', 'annual', 'annually', 'per year', 'سنوي'],
  month: ['monthly', 'per month', 'شهري'],
  week: ['weekly', 'per week', 'أسبوعي'],
  day: ['daily', 'per day', 'يومي'],
  available: ['vacant', 'active', 'live', 'published', 'متاح'],
  'under-offer': ['reserved', 'booked', 'محجوز'],
  sold: ['مباع'],
  rented: ['let', 'leased', 'مؤجر'],
  withdrawn: ['off market', 'inactive', 'unpublished'],
  new: ['primary', 'initial sale', 'جديد'],
  resale: ['secondary', 'إعادة بيع'],
  vacant: ['empty', 'شاغر'],
  tenanted: ['rented', 'let', 'leased', 'occupied', 'مؤجر'],
};

export function readChoice(cell: string, choices: readonly string[]): string | CellFault {
  const key = nameKey(cell);
  return (
    choices.find((choice) =>
      [choice, ...(OTHER_NAMES[choice] ?? [])].some((name) => nameKey(name) === key),
    ) ?? new CellFault(phrase('Expected one of: {{value}}.', { value: choices.join(', ') }))
  );
}

/** A reference or a permit number. It stays text, so that its leading zeros do. */
export function readCode(cell: string): string | null | CellFault {
  if (isPlaceholder(cell)) return null;
  if (/^\d([.,]\d+)?e\+\d+$/i.test(cell))
    return new CellFault(
      'A spreadsheet has rounded this number. Format its column as text, and type it again.',
    );
  // Data tools write the numbers of a column with gaps as 7100000011.0.
  return cell.replace(/^(\d+)\.0$/, '$1');
}
