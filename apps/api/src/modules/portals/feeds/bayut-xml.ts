import { FURNISHINGS, PERIODS, typeOn } from '../adverts/vocabulary';
import { dubaiTime } from '../times';
import { DECLARATION, known, upTo, type FeedFormat } from './write-xml';

const STUDIO = -1;
const MOST_ROOMS = 10;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const bayutXml: FeedFormat = {
  marksRemovals: true,
  open: () => `${DECLARATION}<Properties>\n`,
  close: '</Properties>\n',

  item(advert, { portals, removedAt, changedAt }) {
    const { agent, rentalPeriod, isOffPlan, isPrimary, numOfBedrooms, numOfBathrooms } = advert;
    const isOffPlanSale = isOffPlan && !rentalPeriod;
    return {
      Property: known({
        Property_Ref_No: advert.reference,
        Permit_Number: advert.permitNumber,
        Property_Status: removedAt ? 'deleted' : 'live',
        Property_purpose: rentalPeriod ? 'Rent' : 'Buy',
        Property_Type: typeOn('bayut', advert.propertyCategoryId),
        Price: advert.amount,
        Rent_Frequency: rentalPeriod && capitalised(PERIODS[rentalPeriod]),
        Property_Size: advert.landArea,
        Property_Size_Unit: 'SQFT',
        plotArea: advert.plotSize,
        Bedrooms:
          numOfBedrooms === 0 && !advert.isCommercial
            ? STUDIO
            : upTo(MOST_ROOMS, numOfBedrooms || null),
        Bathrooms: numOfBathrooms ? Math.min(numOfBathrooms, MOST_ROOMS) : null,
        Furnished: FURNISHINGS[advert.furnishingStatusId ?? 0]?.xml,
        Off_Plan: isOffPlan !== null && (isOffPlanSale ? 'Yes' : 'No'),
        ...(isOffPlanSale &&
          (isPrimary
            ? { offplanDetails_saleType: 'New', offplanDetails_dldWaiver: advert.dldWaiver }
            : {
                offplanDetails_saleType: 'Resale',
                offplanDetails_originalPrice: advert.originalPrice,
                offplanDetails_amountPaid: advert.amountPaid,
              })),
        Property_Title: advert.name,
        Property_Title_AR: advert.nameAr,
        Property_Description: advert.description,
        Property_Description_AR: advert.descriptionAr,
        City: advert.town ?? advert.emirate,
        Locality: advert.community,
        Sub_Locality: advert.subCommunity,
        Tower_Name: advert.tower,
        Listing_Agent: agent.name,
        Listing_Agent_Phone: agent.phone,
        Listing_Agent_Email: agent.email,
        Features: advert.amenities.length > 0 && { Feature: advert.amenities },
        Images: advert.photos.length > 0 && { Image: advert.photos },
        Videos: advert.videoUrl && { Video: advert.videoUrl },
        Floor_Plans: advert.floorPlanImageURL && { Floor_Plan: advert.floorPlanImageURL },
        Portals: {
          Portal: Object.keys(JSON.parse(portals)).map((portal) =>
            portal === 'bayut' ? 'Bayut' : portal,
          ),
        },
        Last_Updated: dubaiTime(changedAt),
      }),
    };
  },
};
