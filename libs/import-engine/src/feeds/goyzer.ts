import { galleryText } from '../read-lists';
import {
  offering,
  plainNumber,
  position,
  proseAt,
  textAt,
  textsAt,
  unlessZeros,
  type Dialect,
} from './dialect';

export const goyzer: Dialect = {
  name: 'Goyzer',
  root: 'arrayofunitdto',
  item: 'unitdto',
  read(item) {
    const text = (...paths: string[]): string => textAt(item, ...paths);
    const [price, rent] = [unlessZeros(text('sellprice')), unlessZeros(text('rent'))];
    const deal = text('offeringtype') || (price ? 'Sale' : rent && 'Rent');
    const offered = offering(deal, text('category'));
    return {
      reference: text('refno'),
      permitNumber: unlessZeros(text('permitnumber')),
      ...offered,
      amount: plainNumber(offered.saleTypeId === 'Rent' ? rent : price),
      name: text('marketingtitle'),
      // Here, unlike in an agent's sheet, the remarks are the advert.
      description: proseAt(item, 'remarks'),
      landArea: plainNumber(text('builtuparea')),
      numOfBedrooms: text('bedrooms').replace(/^st$/i, 'Studio'),
      numOfBathrooms: text('noofbathrooms'),
      city: text('cityname'),
      emirate: text('statename'),
      areaId: text('community'),
      subCommunity: text('subcommunity'),
      tower: text('propertyname'),
      ...position(...text('progooglecoordinates').split(/\s*,\s*/, 2)),
      gallery: galleryText(textsAt(item, 'images/image/imageurl')) ?? '',
      agentEmail: text('salesmanemail'),
    };
  },
};
