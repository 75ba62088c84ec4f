import { galleryText } from '../read-lists';
import { plainNumber, proseAt, textAt, textsAt, unlessZeros, type Dialect } from './dialect';

const COMPLETION: Record<string, string> = { yes: 'Under Construction', no: 'Completed' };

export const bayut: Dialect = {
  name: 'Bayut',
  root: 'properties',
  item: 'property',
  isRemoved: (item) =>
    /^(deleted|inactive|draft|expired|archived)$/i.test(textAt(item, 'property_status')),
  read(item) {
    const text = (...paths: string[]): string => textAt(item, ...paths);
    const area = (size: string): string =>
      size && `${plainNumber(size)} ${text('property_size_unit')}`;
    return {
      reference: text('property_ref_no'),
      availability: text('property_status').replace(/^(live|active|published)$/i, ''),
      permitNumber: unlessZeros(text('permit_number')),
      saleTypeId: text('property_purpose'),
      propertyTypeId: text('property_type'),
      amount: plainNumber(text('price')),
      rentalPeriod: text('rent_frequency'),
      landArea: area(text('property_size')),
      plotSize: area(unlessZeros(text('plotarea'))),
      numOfBedrooms: text('bedrooms').replace(/^-1$/, 'Studio'),
      numOfBathrooms: text('bathrooms', 'bathroom'),
      propertyFurnishingStatusId: text('furnished'),
      constructionStatusId: COMPLETION[text('off_plan').toLowerCase()] ?? text('off_plan'),
      offeringTypeId: text('offplandetails_saletype').replace(/^new$/i, 'Initial Sale'),
      dldWaiver: text('offplandetails_dldwaiver').replace(/\d$/, '$&%'),
      originalPrice: plainNumber(unlessZeros(text('offplandetails_originalprice'))),
      amountPaid: plainNumber(text('offplandetails_amountpaid')),
      name: text('property_title'),
      nameAr: text('property_title_ar'),
      description: proseAt(item, 'property_description'),
      descriptionAr: proseAt(item, 'property_description_ar'),
      city: text('city'),
      areaId: text('locality'),
      subCommunity: text('sub_locality'),
      tower: text('tower_name'),
      amenities: textsAt(item, 'features/feature').join(', '),
      gallery: galleryText(textsAt(item, 'images/image')) ?? '',
      floorPlanImageURL: text('floor_plans/floor_plan'),
      videoUrl: text('videos/video'),
      agentEmail: text('listing_agent_email'),
    };
  },
};
