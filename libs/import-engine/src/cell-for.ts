import { findReference } from '@agent-panel/domain/core';
import { isPriceOnRequest } from '@agent-panel/domain/listings';
import { unambiguous } from './cell-text';
import { COLUMNS, isStored, type Column, type ColumnName, type ListingValues } from './columns';

/** A value in the form that reads back as itself in any file. */
export function cellFor(values: ListingValues, name: ColumnName): string {
  if (!isStored(name)) return '';
  const value = values[name];
  const { list }: Column = COLUMNS[name];
  const category =
    name === 'propertyTypeId'
      ? findReference('propertyCategories', values.propertyCategoryId)
      : null;
  if (category) return category.name;
  if (name === 'amount' && isPriceOnRequest(value)) return 'Price on request';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (typeof value !== 'number') return value ?? '';
  return list ? (findReference(list, value)?.name ?? '') : unambiguous(value);
}
