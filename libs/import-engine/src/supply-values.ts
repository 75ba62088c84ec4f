import { isPriceOnRequest, isRental, PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { findReference } from '@agent-panel/domain/core';
import type { ListingValues, StoredColumn } from './columns';
import { composeTitle } from './compose-title';
import type { RowContext } from './row-context';

export function supply<Name extends StoredColumn>(
  values: ListingValues,
  column: Name,
  value: ListingValues[Name],
): void {
  values[column] = value;
  if (value !== null) values.supplied = [...(values.supplied ?? []), column];
}

/** What the file does not say, and the rest of the row or the agent's one answer does. */
export function supplyValues(values: ListingValues, row: RowContext): void {
  const { saved, defaultSaleTypeId, defaultRentalPeriod, projects } = row;
  if (values.saleTypeId === null && defaultSaleTypeId && saved?.saleTypeId !== null)
    supply(values, 'saleTypeId', defaultSaleTypeId);
  if (isRental(values.saleTypeId) && values.rentalPeriod === null) {
    // A rent means nothing without its period, so a blank cell does not clear one.
    if (saved && isRental(saved.saleTypeId)) values.rentalPeriod = saved.rentalPeriod;
    else supply(values, 'rentalPeriod', defaultRentalPeriod ?? null);
  }
  if (!saved && !row.isGiven('name'))
    supply(values, 'name', composeTitle(values, projects.get(values.projectIdOfThis)?.name));
}

/** Nothing is built on a plot, so its size is the plot's. Returns whether it took that. */
export function takePlotSize(values: ListingValues, row: RowContext): boolean {
  const category = findReference('propertyCategories', values.propertyCategoryId)?.name ?? '';
  if (values.plotSize === null || !/Plot|Farm/.test(category)) return false;
  if (values.landArea !== values.plotSize)
    row.note('landArea', 'This plot has no built size, so its plot size was taken.');
  values.landArea = values.plotSize;
  return true;
}

/** A price that the file hides goes to the private details, and leaves them once a price is public. */
export function hidePrice(values: ListingValues, row: RowContext): void {
  if (values.amount === null || isPriceOnRequest(values.amount)) return;
  if (row.hidesPrice && row.isGiven('amount') && !row.isTyped('amount')) {
    if (!values.hidesPrivate) values.hiddenPrice = values.amount;
    values.amount = PRICE_ON_REQUEST;
  } else if (isPriceOnRequest(row.saved?.amount) && row.cell('hiddenPrice') === '') {
    values.hiddenPrice = null;
  }
}
