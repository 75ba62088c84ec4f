import { apportion, toDirhams, toFils } from './commission';
import { dayAfter, daysBetween } from './days';

export interface Term {
  startsOn: string;
  /** Its last day. */
  endsOn: string;
}

export interface Cheque {
  dueOn: string;
  /** In AED. */
  amount: number;
  number: string | null;
}

export const termFrom = (startsOn: string, months = 12): Term => ({
  startsOn,
  endsOn: dayAfter(dayAfter(startsOn, months, 'month'), -1, 'day'),
});

const daysIn = ({ startsOn, endsOn }: Term): number => daysBetween(startsOn, endsOn) + 1;

/** Null for a term that is no whole number of months, give or take a day. */
function monthsIn(term: Term): number | null {
  const months = Math.round(daysIn(term) / (365.25 / 12));
  const daysOff = daysBetween(termFrom(term.startsOn, months).endsOn, term.endsOn);
  return months > 0 && Math.abs(daysOff) <= 1 ? months : null;
}

/** From the next day, for as long again. A year, if only the end is known. */
export function nextTerm({ startsOn, endsOn }: Pick<Term, 'endsOn'> & Partial<Term>): Term {
  const next = dayAfter(endsOn, 1, 'day');
  if (!startsOn) return termFrom(next);
  const months = monthsIn({ startsOn, endsOn });
  return months
    ? termFrom(next, months)
    : { startsOn: next, endsOn: dayAfter(endsOn, daysIn({ startsOn, endsOn }), 'day') };
}

/** Equal cheques at equal intervals, which add up to the term's rent. `rent` is a year's, in AED. */
export function spreadCheques(term: Term, rent: number, count: number): Cheque[] {
  const [months, days] = [monthsIn(term), daysIn(term)];
  const fils = Math.round(toFils(rent) * (months ? months / 12 : days / 365));
  return apportion(fils, Array<number>(count).fill(1)).map((amount, index) => ({
    dueOn:
      months && months % count === 0
        ? dayAfter(term.startsOn, (index * months) / count, 'month')
        : dayAfter(term.startsOn, Math.floor((index * days) / count), 'day'),
    amount: toDirhams(amount),
    number: null,
  }));
}
