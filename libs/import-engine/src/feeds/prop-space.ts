import { galleryText } from '../read-lists';
import {
  plainNumber,
  position,
  proseAt,
  textAt,
  textsAt,
  unlessZeros,
  type Dialect,
} from './dialect';

export const propSpace: Dialect = {
  name: 'PropSpace',
  root: 'listings',
  item: 'listing',
  read(item) {
    const text = (...paths: string[]): string => textAt(item, ...paths);
    const size = text('unit_builtup_area');
    return {
      reference: text('property_ref_no'),
      permitNumber: unlessZeros(text('permit_number')),
      saleTypeId: text('ad_type'),
      propertyTypeId: text('unit_type'),
      amount: plainNumber(text('price')),
      hidePrice: text('price_on_application'),
      rentalPeriod: text('frequency'),
      name: text('property_title'),
      description: proseAt(item, 'web_remarks'),
      landArea: size && `${plainNumber(size)} ${text('unit_measure')}`.trim(),
      numOfBedrooms: text('bedrooms').replace(/^st$/i, 'Studio'),
      numOfBathrooms: text('no_of_bathroom'),
      emirate: text('emirate'),
      areaId: text('community'),
      tower: text('property_name'),
      ...position(text('latitude'), text('longitude')),
      gallery: galleryText(textsAt(item, 'images/image')) ?? '',
      agentEmail: text('listing_agent_email'),
    };
  },
};
