import { availabilitiesFor, AVAILABILITIES, type Availability } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import { useAvailabilityLabels } from '@agent-panel/ui/listings';
import type { Listing } from '@agent-panel/validation/listings';
import { Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { describeFailure } from '../describe-failure';
import { useSetAvailabilityMutation } from '../listings-api';

export function AvailabilitySelect({ listing }: { listing: Listing }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const { events } = useHost();
  const labels = useAvailabilityLabels();
  const [setAvailability, { data: saved, isLoading, originalArgs }] = useSetAvailabilityMutation();

  // The choice shows from the click on, through the call and until the list has reloaded.
  const latest = saved && saved.version > listing.version ? saved : listing;
  const { availability } = isLoading && originalArgs ? originalArgs : latest;
  const offered = [availability, ...availabilitiesFor(listing.saleType?.id)];

  const change = (chosen: Availability): Promise<boolean> =>
    act(() => setAvailability({ id: listing.id, availability: chosen }), {
      success: t('Availability changed'),
      failure: (cause) =>
        t('The availability was not changed. {{cause}}', { cause: describeFailure(cause, t) }),
      onDone: () => events.emit('listings.changed'),
    });

  return (
    <Select
      aria-label={t('Availability of {{name}}', { name: listing.name })}
      virtual={false}
      popupMatchSelectWidth={false}
      loading={isLoading}
      value={availability}
      options={AVAILABILITIES.filter((value) => offered.includes(value)).map((value) => ({
        value,
        label: labels[value],
      }))}
      onChange={change}
    />
  );
}
