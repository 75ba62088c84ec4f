import type { Listing } from '@agent-panel/validation/listings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './listing-details.module.css';
import { useFormat } from '@agent-panel/ui/core';

const REFERENCES = {
  saleType: 'Listed for',
  propertyCategory: 'Category',
  propertyType: 'Type',
  area: 'Area',
  offeringType: 'Offering',
  propertyFurnishingStatus: 'Furnishing',
  constructionStatus: 'Construction',
} as const;

const COUNTS = {
  numOfBathrooms: 'Bathrooms',
  numOfRooms: 'Rooms',
  numOfParking: 'Parking spaces',
  numOfBuildings: 'Buildings',
  numOfFloors: 'Floors',
  numOfElevators: 'Elevators',
} as const;

const SHARES = {
  completePCT: 'Complete',
  preHandoverPaymentPCT: 'Paid before handover',
  roi: 'Expected ROI',
} as const;

export type FactsListing = Partial<
  Pick<
    Listing,
    | keyof typeof REFERENCES
    | keyof typeof COUNTS
    | keyof typeof SHARES
    | 'numOfBedrooms'
    | 'landArea'
    | 'plotSize'
    | 'tower'
    | 'subCommunity'
    | 'availableFrom'
    | 'deposit'
    | 'floorNumber'
    | 'ownerShip'
    | 'handoverDate'
    | 'handoverQta'
    | 'saleStartDate'
    | 'project'
  >
>;

type Fact = [label: string, value: string | null | undefined];

function factsFrom<Field extends string>(
  labels: Record<Field, string>,
  valueOf: (field: Field) => Fact[1],
): Fact[] {
  return (Object.keys(labels) as Field[]).map((field) => [labels[field], valueOf(field)]);
}

/** Only the facts that were given. */
export function ListingFacts({ listing }: { listing: FactsListing }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { numOfBedrooms, landArea, handoverDate, handoverQta, saleStartDate } = listing;
  const { plotSize, availableFrom, deposit } = listing;
  const number = (value?: number | null, unit = ''): Fact[1] =>
    value == null ? null : format.number(value) + unit;

  const facts: Fact[] = [
    ['Bedrooms', numOfBedrooms === 0 ? t('Studio') : number(numOfBedrooms)],
    ['Size', landArea ? t('{{area}} sqft', { area: format.number(landArea) }) : null],
    ['Plot size', plotSize ? t('{{area}} sqft', { area: format.number(plotSize) }) : null],
    ...factsFrom(COUNTS, (field) => number(listing[field])),
    ['Floor', listing.floorNumber],
    ...factsFrom(REFERENCES, (field) => listing[field] && t(listing[field].name)),
    ['Sub-community', listing.subCommunity],
    ['Tower', listing.tower],
    ['Available from', availableFrom && format.date(availableFrom)],
    ['Deposit', deposit == null ? null : format.money(deposit)],
    ['Project', listing.project?.name],
    ['Ownership', listing.ownerShip],
    ['Handover', handoverDate && format.date(handoverDate)],
    ['Handover quarter', handoverQta ? t('Q{{quarter}}', { quarter: handoverQta }) : null],
    ['On sale from', saleStartDate && format.date(saleStartDate)],
    ...factsFrom(SHARES, (field) => number(listing[field], '%')),
  ];

  return (
    <dl className={styles.facts}>
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{t(label)}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  );
}
