import { readyRows, type Preview } from '../reading/file-session';

/** Why a click on Upload stops short. `fresh` also has the text that the click itself handed over. */
export function reasonToHold(shown: Preview, fresh: Preview): string | null {
  if (readyRows(fresh) === 0) return 'Nothing was uploaded: no row is ready.';
  if (fresh.unanswered.includes('dateOrder'))
    return 'Nothing was uploaded yet: choose above whether the day or the month comes first.';
  if (fresh.unanswered.includes('defaultRentalPeriod'))
    return 'Nothing was uploaded yet: choose above what period the rents are for.';
  const isWorse =
    fresh.outcomes.faulty > shown.outcomes.faulty ||
    fresh.outcomes['left-out'] > shown.outcomes['left-out'] ||
    fresh.typedRemarks > shown.typedRemarks;
  return isWorse ? 'Nothing was uploaded yet: check what you just typed, then upload again.' : null;
}
