import { findCommunity } from '@agent-panel/domain/core';
import { readArea, readCount } from '@agent-panel/validation/core';
import { unitInput, type UnitFields } from '@agent-panel/validation/deals';
import { saysSquareMetres } from '../header-names';
import { categoryOf, checked, parsed, type LeadCells } from './lead-cells';

const RULES = unitInput.shape;

/** Its notes are the row's message, which is put together later. */
export function readOwnedUnit(row: LeadCells): UnitFields {
  const [community, type] = [row.cell('areas'), row.cell('type')];
  const area = community ? findCommunity(community) : undefined;
  const categoryId = type ? categoryOf(row, type) : null;
  if (community && !area) row.keep(row.header('areas'), community);
  if (type && !categoryId) row.keep(row.header('type'), type);

  // A villa has a community and no building.
  const building = row.cell('building') || community;
  if (!building) row.fault('building', 'Give a building or a community.');
  const sizeUnit = saysSquareMetres(row.header('size')) ? 'sqm' : 'sqft';
  const beds = parsed(row, 'beds', (cell, mark) => readCount(cell, mark, 'numOfBedrooms'));
  if (beds?.note) row.keep(row.header('beds'), row.cell('beds'));
  const size = parsed(row, 'size', (cell, mark) => readArea(cell, mark, sizeUnit));
  return {
    building: checked(row, 'building', RULES.building, building) ?? '',
    number: checked(row, 'unit', RULES.number),
    areaId: area?.id ?? null,
    categoryId,
    beds: checked(row, 'beds', RULES.beds, beds?.value ?? null),
    size: checked(row, 'size', RULES.size, size?.value || null),
    titleDeedNumber: checked(row, 'titleDeed', RULES.titleDeedNumber),
    serviceCharge: checked(row, 'serviceCharge', RULES.serviceCharge),
    notes: null,
  };
}
