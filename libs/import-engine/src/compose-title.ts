import { findReference, LISTING_DEFAULTS } from '@agent-panel/domain/core';
import type { ListingValues } from './columns';

type Described = Pick<
  ListingValues,
  'numOfBedrooms' | 'propertyCategoryId' | 'tower' | 'subCommunity' | 'areaId' | 'address'
>;

const MAX_TITLE_LENGTH = 200;

function kindOf({ numOfBedrooms, propertyCategoryId }: Described): string {
  const category = findReference('propertyCategories', propertyCategoryId);
  if (numOfBedrooms === null) return category?.name ?? 'Property';
  const isFlat = !category || category.id === LISTING_DEFAULTS.propertyCategoryId;
  if (numOfBedrooms === 0) return isFlat ? 'Studio' : category.name;
  return isFlat ? `${numOfBedrooms}-bed` : `${numOfBedrooms}-bed ${category.name.toLowerCase()}`;
}

/** "2-bed in Quay Tower, Marina", from what the row says and nothing else. */
export function composeTitle(values: Described, projectName?: string): string {
  const building = values.tower ?? values.subCommunity ?? projectName;
  const area = findReference('areas', values.areaId)?.name;
  const place = area ? [building, area].filter(Boolean).join(', ') : values.address;
  const title = place ? `${kindOf(values)} in ${place}` : kindOf(values);
  return title
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\p{Cs}$/u, '')
    .trim();
}
