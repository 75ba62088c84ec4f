import {
  findArea,
  findCommunity,
  foldForSearch,
  holdsCommunity,
  isInRegion,
  messageOf,
  phrase,
  placeFields,
  readAddress,
  regionOf,
  splitUnit,
  type Region,
} from '@agent-panel/domain/core';
import { CellFault } from '@agent-panel/validation/core';
import { cellFor } from './cell-for';
import { isPlaceholder } from './cell-text';
import type { ListingValues, StoredColumn } from './columns';
import { isId } from './match-columns';
import type { RowContext } from './row-context';
import { supply } from './supply-values';

const PLACE_COLUMNS = ['areaId', 'subCommunity', 'tower'] as const;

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

/** The file's city wins over its address. */
function regionOfRow({ address }: ListingValues, { city }: RowContext): Region {
  const [stated, addressed] = [regionOf(city), regionOf(address ?? '')];
  const agree = stated.emirate === undefined || stated.emirate === addressed.emirate;
  return agree && !stated.town ? addressed : stated;
}

/** Settles a community that its cell names by the row's region. Returns the name if the list lacks it there. */
function readCommunityCell(values: ListingValues, row: RowContext): string | undefined {
  const text = textOf('areaId', row);
  if (!text || isId(text)) return undefined;
  // An export names the very community that its listing had, whatever the address says.
  const named = findArea(values.areaId);
  const isSettled = row.source === 'export' || values.areaId === row.saved?.areaId;
  if (isSettled && named?.name === text && isInRegion(named, regionOf(row.city))) return undefined;

  const region = regionOfRow(values, row);
  const found =
    findCommunity(text, region.emirate) ??
    findCommunity(text, region.emirate ?? readAddress(values.address ?? '').emirate ?? undefined);
  const area = found && isInRegion(found, region) ? found : undefined;
  values.areaId = (area ?? region.town)?.id ?? null;
  if (area) return undefined;
  if (region.town && values.subCommunity === null) values.subCommunity = text.slice(0, 200);
  return text;
}

/** An address that would be read as another city's, as Ajman's "Al Karama" would, gets its own. */
function completeAddress(
  values: ListingValues,
  unlisted: string | undefined,
  row: RowContext,
): void {
  const address = values.address ?? '';
  if (!foldForSearch(address).includes(foldForSearch(unlisted ?? '')))
    setAddress(values, [address, unlisted], row);
  if (!row.city || regionOf(address).emirate) return;
  const { area } = readAddress(values.address ?? '');
  const region = regionOf(row.city);
  if (area && !isInRegion(area, region))
    setAddress(values, [values.address, cityName(region)], row);
}

const cityName = ({ town, emirate }: Region): string | undefined => town?.name ?? emirate;

/** The unit's number is private, wherever the file has put it. */
function separateUnit(values: ListingValues, row: RowContext): void {
  const { saved, source } = row;
  const isFromFile = values.tower !== saved?.tower && !row.isTyped('tower') && source !== 'export';
  const { name, unit } = splitUnit((isFromFile && values.tower) || '');
  // A tower that is only a code, as "B2" is, stays.
  if (name) values.tower = name;
  if (values.unitNumber !== null || values.hidesPrivate) return;
  if (name && unit) supply(values, 'unitNumber', unit);
  else if (values.address && values.address !== saved?.address)
    supply(values, 'unitNumber', readAddress(values.address).unit);
}

function noteContradiction(values: ListingValues, row: RowContext): void {
  const { address, areaId } = values;
  const area = findArea(areaId);
  if (!area || !address || (address === row.saved?.address && areaId === row.saved.areaId)) return;
  const region = regionOf(address);
  const other = readAddress(address, area.emirate).area ?? readAddress(address).area;
  const isNested = other && (holdsCommunity(other, area) || holdsCommunity(area, other));
  const isOther = other && other !== area && other !== region.town && !isNested;
  const place = isOther ? other.name : !isInRegion(area, region) && cityName(region);
  if (place)
    row.note(
      'areaId',
      phrase('The address is in {{place}}, but the community is {{community}}. Check both.', {
        place,
        community: area.name,
      }),
    );
}

/** A listing keeps what its agent chose. What its address gave follows the address. */
function fillFromAddress(values: ListingValues, row: RowContext): void {
  const { saved } = row;
  const { emirate } = regionOf(row.city);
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

/** A feed has no address of its own, so its listing's follows the parts that it is made of. */
function needsAddress(values: ListingValues, { saved, source, isGiven }: RowContext): boolean {
  if (isGiven('address')) return false;
  return (
    !saved || (source === 'feed' && PLACE_COLUMNS.some((name) => values[name] !== saved[name]))
  );
}

/** Gives a standalone listing its community, sub-community and tower, or an address made of them. */
export function placeRow(values: ListingValues, row: RowContext): void {
  separateUnit(values, row);
  const unlisted = readCommunityCell(values, row);
  if (needsAddress(values, row)) {
    const text = textOf('areaId', row);
    const community = isId(text) ? cellFor(values, 'areaId') : text;
    const within = values.subCommunity === unlisted ? null : values.subCommunity;
    const parts = [values.tower, within, community];
    const city = cityName(regionOf(row.city));
    setAddress(
      values,
      parts.some(Boolean) ? [...parts, city === community ? null : city] : [],
      row,
    );
  } else if (values.address !== null) {
    completeAddress(values, unlisted, row);
    fillFromAddress(values, row);
    if (!values.supplied?.includes('areaId')) noteContradiction(values, row);
  }
  if (!unlisted) return;
  const namesake = findCommunity(unlisted);
  const city = cityName(regionOfRow(values, row));
  if (namesake && city)
    row.note(
      'areaId',
      phrase(
        "The site's list has this community in {{emirate}}, but not in {{city}}, so it is kept in the address. An admin can add it.",
        { emirate: namesake.emirate, city },
      ),
    );
  else if (!values.supplied?.includes('areaId'))
    row.note(
      'areaId',
      "This community is not in the site's list, so it is kept in the address. An admin can add it.",
    );
}
