import { messageOf, phrase } from '@agent-panel/domain/core';
import {
  availabilityState,
  endsWithOffer,
  isPriceOnRequest,
  PRICE_ON_REQUEST,
  roiAtPrice,
  settleAvailability,
  type AvailabilityState,
} from '@agent-panel/domain/listings';
import { cellFor } from './cell-for';
import { isPlaceholder, isZeroSize } from './cell-text';
import {
  BLANK_LISTING,
  isPrivate,
  type ColumnName,
  type ListingValues,
  type StoredColumn,
} from './columns';
import { CellFault } from '@agent-panel/validation/core';
import { changedColumns, KEPT_WHEN_BLANK, needsReview } from './own-listings';
import { placeRow } from './place-row';
import type { CellReading } from './read-cell';
import { amenitiesText, amenityIdsOf, MAIDS_ROOM_ID } from './read-lists';
import type { RowContext } from './row-context';
import { isUnchanged } from './spreadsheet-damage';
import { hidePrice, supplyValues, takePlotSize } from './supply-values';

const SALE_TYPE = { sale: 1, rent: 2 };
const COMPOSED: StoredColumn[] = ['name', 'address'];

function inherit(values: ListingValues, inherited: Partial<ListingValues>, row: RowContext): void {
  const replaced = Object.entries(inherited)
    .filter(([column, value]) => ![null, value].includes(values[column as StoredColumn]))
    .map(([column]) => (column === 'propertyCategoryId' ? 'propertyTypeId' : column));
  if (replaced.length > 0) {
    row.note(
      'projectIdOfThis',
      phrase("The project's own values replace the file's for {{value}}.", {
        value: [...new Set(replaced)].join(', '),
      }),
    );
  }
  Object.assign(values, inherited);
}

function joinProject(values: ListingValues, row: RowContext): void {
  const { saved, projects, fault } = row;
  if (saved && saved.projectIdOfThis !== values.projectIdOfThis)
    return fault('projectIdOfThis', 'A property cannot be moved into another project.');

  const project = projects.get(values.projectIdOfThis);
  if (project?.isWithdrawn && !saved)
    return fault('projectIdOfThis', 'This project has been withdrawn, and takes no new property.');
  if (project) {
    // A later edit of the project is no reason to send an otherwise unchanged listing for review.
    const names = Object.keys(project.inherited) as (keyof ListingValues)[];
    const kept = saved && Object.fromEntries(names.map((name) => [name, saved[name]]));
    inherit(values, kept ?? project.inherited, row);
    if (!saved) values.saleTypeId ??= project.defaultSaleTypeId;
  } else if (saved?.projectIdOfThis && needsReview(changedColumns(saved, values))) {
    fault('reference', 'This property cannot be changed while its project is not approved.');
  }
}

/** A price such as 8,000/month, or one under "Annual Rent", says what kind of listing it is. */
function applyTerms(values: ListingValues, terms: CellReading['terms'], row: RowContext): void {
  const { deal, period } = terms ?? {};
  // Many tables put rents under "Sale Price" too, and say which is which in another column.
  if (deal === 'sale' && !row.saved) values.saleTypeId ??= SALE_TYPE.sale;
  if (deal !== 'rent') return;
  if (values.saleTypeId === SALE_TYPE.sale)
    row.fault('saleTypeId', 'The price is a rent, so expected Rent or Lease.');
  values.saleTypeId ??= SALE_TYPE.rent;
  if (!period || period === values.rentalPeriod) return;
  if (values.rentalPeriod !== null && row.isGiven('rentalPeriod') && row.cell('rentalPeriod'))
    row.fault(
      'rentalPeriod',
      phrase('The price names another period, so expected {{period}}.', { period: phrase(period) }),
    );
  else values.rentalPeriod = period;
}

/** In a file that states no ROI, the listing's goes with its price, as it does on the screens. */
function followPrice(values: ListingValues, { saved, isGiven }: RowContext): void {
  const { amount, saleTypeId, projectIdOfThis } = values;
  if (saved?.amount && amount && !projectIdOfThis && !isGiven('roi'))
    values.roi = roiAtPrice(saved.roi, { ...saved, amount: saved.amount }, { amount, saleTypeId });
}

/** A filled `availability` cell decides over the flags, so that a file means the same each time it is sent. */
function availabilityOf(
  values: ListingValues,
  { saved, cell, note }: RowContext,
): AvailabilityState {
  const { isSold, isActive, saleTypeId } = values;
  const before = saved && {
    availability: saved.availability ?? 'available',
    isSold: saved.isSold === true,
    isActive: saved.isActive !== false,
  };
  const byFlags = settleAvailability({ isSold, isActive }, saleTypeId, before);
  const named = isPlaceholder(cell('availability') || '-') ? null : values.availability;
  const isReoffered = saved && endsWithOffer(byFlags.availability, saved.saleTypeId, saleTypeId);
  if (isReoffered && !named && !cell('isSold')) return availabilityState('available');
  const availability = named ?? byFlags.availability;
  if (!before && availability === byFlags.availability) return byFlags;

  const state = availability === before?.availability ? before : availabilityState(availability);
  for (const flag of ['isSold', 'isActive'] as const) {
    if (named && cell(flag) && values[flag] !== state[flag])
      note(flag, 'This value is ignored: the availability column decides.');
  }
  return state;
}

/** Whether a row leaves this field of its listing as it is, without the cell being read. */
function keeps(saved: ListingValues, column: StoredColumn, row: RowContext): boolean {
  if (column === 'reference' || !row.isGiven(column)) return true;
  const text = row.cell(column);
  if (text === '' && column === 'amount') return isPriceOnRequest(saved.amount);
  if (text === '') return saved[column] === null || KEPT_WHEN_BLANK.includes(column);
  if (column === 'amount' && row.hasPriceTerms) return false;
  // What the agent types here has been through no spreadsheet.
  return row.isTyped(column)
    ? text === cellFor(saved, column)
    : isUnchanged(saved, column, text, row.dates);
}

const isUnstated = (cell: string): boolean => isPlaceholder(cell || '-') || isZeroSize(cell);

/** A row as it will be saved. A cell with a fault is reported, and changes nothing. */
export function readRow(row: RowContext): ListingValues {
  const { readers, saved, cell, fault, note } = row;
  const values = { ...(saved ?? BLANK_LISTING) };
  const faulty = new Set<ColumnName>();
  const isInProject =
    Boolean(saved?.projectIdOfThis) || !isPlaceholder(cell('projectIdOfThis') || '-');
  let terms: CellReading['terms'];
  let hasMaidsRoom = false;
  let sizeFault: CellFault | undefined;

  for (const [column, read] of readers) {
    if (saved && keeps(saved, column, row)) continue;
    if (saved?.hidesPrivate && isPrivate(column)) {
      note(column, "This value is ignored: only the listing's agent and the managers change it.");
      continue;
    }
    if (COMPOSED.includes(column) && !row.isGiven(column)) continue;
    if (column === 'address' && isInProject && cell(column) === '') continue;
    const text = cell(column);
    if (column === 'amount' && row.hidesPrice && isUnstated(text)) {
      values.amount = PRICE_ON_REQUEST;
      continue;
    }
    const reading = read(text, row.isTyped(column));
    // Whether a size is needed is known only once the category and the plot size have been read.
    if (reading instanceof CellFault && column === 'landArea' && isUnstated(text)) {
      sizeFault = reading;
      continue;
    }
    if (reading instanceof CellFault) {
      faulty.add(column);
      fault(column, messageOf(reading));
      continue;
    }
    if (reading.value === null && KEPT_WHEN_BLANK.includes(column)) continue;
    (values as Record<StoredColumn, CellReading['value']>)[column] = reading.value;
    if (reading.hasMaidsRoom && !saved && !isInProject) {
      values.hasMaidsRoom = true;
      note(
        column,
        phrase('"{{cell}}" was read as {{value}}, with a maid\'s room.', {
          cell: cell(column),
          value: String(reading.value),
        }),
      );
    } else if (reading.note) note(column, reading.note);
    if (column === 'propertyTypeId' && (reading.categoryId || reading.value !== saved?.[column]))
      values.propertyCategoryId = reading.categoryId ?? null;
    terms ??= reading.terms;
    hasMaidsRoom ||= reading.hasMaidsRoom === true;
  }
  if (sizeFault && !takePlotSize(values, row)) fault('landArea', messageOf(sizeFault));
  hidePrice(values, row);
  // Or the same file, sent again, would take away the room that it gave.
  if (hasMaidsRoom && !isInProject && row.isGiven('amenities'))
    values.amenities = amenitiesText([...amenityIdsOf(values.amenities), MAIDS_ROOM_ID]);

  const lacking = values.latitude === null ? 'latitude' : 'longitude';
  if ((values.latitude === null) !== (values.longitude === null) && !faulty.has(lacking)) {
    fault(lacking, 'Latitude and longitude must be given together.');
  }
  applyTerms(values, terms, row);
  joinProject(values, row);
  followPrice(values, row);
  if (!isInProject && !faulty.has('address') && !faulty.has('areaId')) placeRow(values, row);
  supplyValues(values, row);
  return Object.assign(values, availabilityOf(values, row));
}
