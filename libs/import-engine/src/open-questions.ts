import { phrase, type Message } from '@agent-panel/domain/core';
import { isRental } from '@agent-panel/domain/listings';
import type { DateRule } from '@agent-panel/validation/core';
import { counted } from './faults';
import type { ReadRow } from './row-outcomes';

/** What a file leaves open, by the option that answers it. */
export interface OpenQuestion {
  option: 'dateOrder' | 'defaultRentalPeriod';
  /** For a caller of the API. */
  message: Message;
}

/** A row that makes its listing a rental, and does not say what time the rent is for. */
export const lacksPeriod = ({ outcome, values, saved }: ReadRow): boolean =>
  outcome !== 'left-out' &&
  isRental(values.saleTypeId) &&
  !isRental(saved?.saleTypeId) &&
  (values.rentalPeriod === null || values.supplied?.includes('rentalPeriod') === true);

export function dateQuestions({ basis, isChosen, example }: DateRule): OpenQuestion[] {
  if (basis !== 'open' || isChosen) return [];
  const message = phrase(
    'The date {{date}} can be read either way. Send dateOrder as day-first or month-first.',
    { date: example?.cell ?? '' },
  );
  return [{ option: 'dateOrder', message }];
}

export function openQuestions(rows: ReadRow[], dates: DateRule): OpenQuestion[] {
  const questions = dateQuestions(dates);
  const rentals = rows.filter((row) => lacksPeriod(row) && row.values.rentalPeriod === null);
  if (rentals.length > 0)
    questions.push({
      option: 'defaultRentalPeriod',
      message: phrase(
        'Rentals that do not say their period: {{rows}}. Send defaultRentalPeriod as year, month, week or day.',
        { rows: counted(rentals.length) },
      ),
    });
  return questions;
}
