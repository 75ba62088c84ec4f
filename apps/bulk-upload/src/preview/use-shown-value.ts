import { isPriceOnRequest } from '@agent-panel/domain/listings';
import { formatDate, useFormat } from '@agent-panel/ui/core';
import { useAvailabilityLabels } from '@agent-panel/ui/listings';
import {
  cellFor,
  COLUMNS,
  galleryLinks,
  type ImportProject,
  type ListingValues,
  type StoredColumn,
} from '@agent-panel/validation/import';
import { useTranslation } from 'react-i18next';

/** A value as it will be saved, in a form that cannot be misread. */
export function useShownValue(
  projects: ImportProject[],
): (values: ListingValues, name: StoredColumn) => string {
  const { t, i18n } = useTranslation();
  const format = useFormat();
  const choices: Record<string, string> = {
    EXEMPT: t('Exempt'),
    year: t('Yearly'),
    month: t('Monthly'),
    week: t('Weekly'),
    day: t('Daily'),
    vacant: t('Vacant'),
    tenanted: t('Tenanted'),
    ...useAvailabilityLabels(),
  };

  return (values, name) => {
    const value = values[name];
    if (value === null) return '';
    if (name === 'amount' && isPriceOnRequest(value)) return t('Price on request');
    const number = Number(value);
    switch (COLUMNS[name].kind) {
      case 'money':
        return format.money(number, Number.isInteger(number) ? 0 : 2);
      case 'area':
        return t('{{area}} sq ft', { area: format.number(number, 3) });
      case 'percent':
        return `${format.number(number, 3)}%`;
      case 'date':
        return formatDate(String(value), `${i18n.language}-AE`, {
          dateStyle: 'long',
          timeZone: 'UTC',
        });
      case 'flag':
        return value ? t('Yes') : t('No');
      case 'choice':
        return choices[String(value)] ?? String(value);
      case 'gallery':
        return t('Items: {{items}}', { items: galleryLinks(String(value)).length });
      case 'amenities':
        return String(value)
          .split(', ')
          .map((amenity) => t(amenity))
          .join(', ');
      case 'project':
        return projects.find(({ id }) => id === value)?.name ?? '';
      case 'reference':
        return t(cellFor(values, name));
      default:
        return name === 'numOfBedrooms' && value === 0 ? t('Studio') : String(value);
    }
  };
}
