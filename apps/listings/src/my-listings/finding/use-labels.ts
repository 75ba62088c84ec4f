import { PERMIT_NOTICE_DAYS, type OwnListingSort } from '@agent-panel/domain/listings';
import { useAvailabilityLabels, useFilterLabels, useStateLabels } from '@agent-panel/ui/listings';
import { useTranslation } from 'react-i18next';
import { useAddedPlacesQuery } from '../../listings-api';
import type { CHOICES, Range } from './use-list-params';

export type Choice = keyof typeof CHOICES;

interface Labels {
  columns: Record<OwnListingSort, string>;
  ranges: Record<Range, string>;
  /** Each choice's name, and the names of its values. */
  choices: Record<Choice, [name: string, values: Record<string, string>]>;
  area(id: number | undefined): string;
}

export function useLabels(): Labels {
  const { t } = useTranslation();
  // Whatever names or reads a community is drawn again once the site's own are known.
  useAddedPlacesQuery(undefined, { refetchOnMountOrArgChange: false });
  const columns = {
    days: t('Days listed'),
    reference: t('Reference'),
    place: t('Place'),
    beds: t('Beds'),
    size: t('Size'),
    price: t('Price'),
    state: t('State'),
    permit: t('Permit'),
    views: t('Views'),
    leads: t('Leads'),
  };
  const { price, size, views, leads, days } = columns;
  return {
    columns,
    ranges: { Price: price, Size: size, Views: views, Leads: leads, Days: days },
    choices: {
      state: [
        columns.state,
        { ...useStateLabels(), changes: t('Has changes waiting or rejected') },
      ],
      availability: [t('Availability'), useAvailabilityLabels()],
      permit: [
        columns.permit,
        {
          missing: t('No permit'),
          expiring: t('Permit ends within {{days}} days', { days: PERMIT_NOTICE_DAYS }),
          expired: t('Permit expired'),
        },
      ],
      offer: [t('Sale or rent'), { sale: t('For sale'), rent: t('For rent') }],
    },
    area: useFilterLabels().area,
  };
}
