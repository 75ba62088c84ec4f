import {
  findCommunity,
  foldForSearch,
  messageOf,
  placeFields,
  readAddress,
} from '@agent-panel/domain/core';
import { CellFault } from '@agent-panel/validation/core';
import { cellFor } from './cell-for';
import { isPlaceholder } from './cell-text';
import type { ListingValues, StoredColumn } from './columns';
import { isId } from './match-columns';
import type { RowContext } from './read-row';

const PLACE_COLUMNS = ['areaId', 'subCommunity', 'tower'] as const;

export function supply<Name extends StoredColumn>(
  values: ListingValues,
  column: Name,
  value: ListingValues[Name],
): void {
  values[column] = value;
  if (value !== null) values.supplied = [...(values.supplied ?? []), column];
}

function textOf(column: StoredColumn, row: RowContext): string {
  const text = row.isGiven(column) ? row.cell(column) : '';
  return isPlaceholder(text) ? '' : text;
}

/** An address that was put together here is held to the same rule as one in the file. */
function setAddress(
  values: ListingValues,
  parts: (string | null | undefined)[],
  row: RowContext,
): void {
  const address = parts.filter(Boolean).join(', ');
  const reading = row.readers.find(([column]) => column === 'address')?.[1](address);
  if (reading instanceof CellFault) row.fault('address', messageOf(reading));
  else values.address = address;
}

/** Settles a community that its cell names by the row's emirate. Returns the name if the list lacks it. */
function readCommunityCell(values: ListingValues, row: RowContext): string | undefined {
  const text = textOf('areaId', row);
  if (!text || isId(text) || (row.saved && text === cellFor(row.saved, 'areaId'))) return undefined;
  const emirate = readAddress(values.address ?? '', row.emirate).emirate ?? undefined;
  const isOurName = text === cellFor(values, 'areaId');
  values.areaId = findCommunity(text, emirate)?.id ?? (isOurName ? values.areaId : null);
  return values.areaId === null ? text : undefined;
}

/** A listing keeps what its agent chose. What its address gave follows the address. */
function fillFromAddress(values: ListingValues, row: RowContext): void {
  const { saved, emirate } = row;
  const read = ({ address, propertyCategoryId }: ListingValues) =>
    placeFields(readAddress(address ?? '', emirate), propertyCategoryId);
  const isMoved = values.address !== saved?.address;
  if (!isMoved && PLACE_COLUMNS.every((column) => values[column] === saved?.[column])) return;
  const now = read(values);
  const before = saved && isMoved ? read(saved) : now;
  // Its parts mean nothing where the row puts the listing in another community.
  const isElsewhere =
    textOf('areaId', row) && values.areaId !== null && values.areaId !== now.areaId;

  for (const column of isElsewhere ? [] : PLACE_COLUMNS) {
    if (textOf(column, row) && values[column] !== null) continue;
    const cameFromAddress = saved?.[column] === before[column];
    const follows = isMoved ? values[column] === null || cameFromAddress : cameFromAddress;
    if (follows && values[column] !== now[column]) supply(values, column, now[column]);
  }
}

/** Gives a standalone listing its community, sub-community and tower, or an address made of them. */
export function placeRow(values: ListingValues, row: RowContext): void {
  const unlisted = readCommunityCell(values, row);
  if (!row.saved && !row.isGiven('address')) {
    const community = textOf('areaId', row);
    const parts = [
      values.tower,
      values.subCommunity,
      isId(community) ? cellFor(values, 'areaId') : community,
    ];
    setAddress(values, parts.some(Boolean) ? [...parts, row.emirate] : [], row);
  } else if (values.address !== null) {
    const isInAddress = foldForSearch(values.address).includes(foldForSearch(unlisted ?? ''));
    if (!isInAddress) setAddress(values, [values.address, unlisted], row);
    fillFromAddress(values, row);
  }
  if (unlisted && values.areaId === null)
    row.note(
      'areaId',
      "This community is not in the site's list, so it is kept in the address. An admin can add it.",
    );
}
