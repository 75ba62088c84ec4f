import { isRental, type Availability } from '@agent-panel/domain/listings';
import { useSteadyHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { OwnListing } from '@agent-panel/validation/listings';
import { useTranslation } from 'react-i18next';
import { useChangeAvailabilityMutation } from '../my-listings-api';

/** Resolves to whether it was stored. A rental that is marked as sold is rented. */
export function useMarking(): (listings: OwnListing[], mark: Availability) => Promise<boolean> {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useSteadyHost();
  const [changeAvailability] = useChangeAvailabilityMutation();

  return async (listings, mark) => {
    const isStored = await act(
      () =>
        changeAvailability({
          listings: listings.map(({ id, saleTypeId }) => ({
            id,
            availability: mark === 'sold' && isRental(saleTypeId) ? 'rented' : mark,
          })),
        }),
      { success: ({ changed }) => t('Availability changed: {{number}}', { number: changed }) },
    );
    events.emit('listings.changed');
    return isStored;
  };
}
