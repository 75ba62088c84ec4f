import { failureOf } from '@agent-panel/api-client';
import { isRental, type Availability } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import type { OwnListing } from '@agent-panel/validation/listings';
import { App } from 'antd';
import { useTranslation } from 'react-i18next';
import { useChangeAvailabilityMutation } from '../my-listings-api';

/** Resolves to whether it was stored. A rental that is marked as sold is rented. */
export function useMarking(): (listings: OwnListing[], mark: Availability) => Promise<boolean> {
  const { t } = useTranslation();
  const { message } = App.useApp();
  const { events } = useHost();
  const [changeAvailability] = useChangeAvailabilityMutation();

  return async (listings, mark) => {
    const { data, error } = await changeAvailability({
      listings: listings.map(({ id, saleTypeId }) => ({
        id,
        availability: mark === 'sold' && isRental(saleTypeId) ? 'rented' : mark,
      })),
    });
    events.emit('listings.changed');
    if (data) void message.success(t('Availability changed: {{number}}', { number: data.changed }));
    else void message.error(t(failureOf(error).message));
    return data !== undefined;
  };
}
