import { PRICE_ON_REQUEST } from '@agent-panel/domain/listings';
import { completionOf } from '../adverts/advert';
import { finderCommunity } from '../adverts/advertised-place';
import { finderAmenities, FURNISHINGS, PERIODS, typeOn } from '../adverts/vocabulary';
import { dubaiTime } from '../times';
import { DECLARATION, known, upTo, type FeedFormat } from './write-xml';

const MOST_ROOMS = 7;

export const propertyFinderXml: FeedFormat = {
  marksRemovals: false,
  open: ({ listings, changedAt }) =>
    `${DECLARATION}<list last_update="${dubaiTime(changedAt)}" listing_count="${listings}">\n`,
  close: '</list>\n',

  item(advert, { changedAt }) {
    const { agent, amount, rentalPeriod, isCommercial, latitude, longitude } = advert;
    const updated = dubaiTime(changedAt);
    const isOnRequest = amount === PRICE_ON_REQUEST;
    const amenities = finderAmenities(advert.amenities, isCommercial).map(([code]) => code);
    return {
      property: known({
        '@_last_update': updated,
        reference_number: advert.reference,
        permit_number: advert.permitNumber,
        offering_type: (isCommercial ? 'C' : 'R') + (rentalPeriod ? 'R' : 'S'),
        property_type: typeOn('property-finder', advert.propertyCategoryId),
        price_on_application: isOnRequest ? 'Yes' : 'No',
        price: !isOnRequest && (rentalPeriod ? { [PERIODS[rentalPeriod]]: amount } : amount),
        rental_period: isOnRequest && rentalPeriod?.charAt(0).toUpperCase(),
        cheques: rentalPeriod && advert.numOfCheques,
        city: advert.town ?? advert.emirate,
        community: finderCommunity(advert),
        sub_community: advert.subCommunity,
        property_name: advert.tower,
        title_en: advert.name,
        title_ar: advert.nameAr,
        description_en: advert.description,
        description_ar: advert.descriptionAr,
        [isCommercial ? 'commercial_amenities' : 'private_amenities']: amenities.join(),
        size: advert.landArea,
        plot_size: advert.plotSize,
        bedroom: upTo(MOST_ROOMS, advert.numOfBedrooms),
        bathroom: upTo(MOST_ROOMS, advert.numOfBathrooms),
        parking: advert.numOfParking,
        furnished: FURNISHINGS[advert.furnishingStatusId ?? 0]?.xml,
        completion_status: completionOf(advert),
        availability_date: advert.availableFrom,
        agent: known({
          id: agent.id,
          name: agent.name,
          email: agent.email,
          phone: agent.phone,
          license_no: agent.brn,
        }),
        photo: { url: advert.photos.map((url) => ({ '@_last_update': updated, '#text': url })) },
        floor_plan: advert.floorPlanImageURL && { url: advert.floorPlanImageURL },
        geopoints: latitude !== null && longitude !== null && `${longitude},${latitude}`,
        view360: advert.tourUrl,
        video_tour_url: advert.videoUrl,
      }),
    };
  },
};
