import type { ListingEvent } from '@agent-panel/domain/listings';

const developerApproves: ListingEvent = { type: 'developer-approve' };
const adminApproves: ListingEvent = { type: 'admin-approve' };

/** What has happened to a listing since it was submitted. */
export const HISTORIES = {
  pending: [],
  public: [adminApproves],
  blurred: [
    {
      type: 'admin-reject',
      reason: 'The floor plan is not readable. Please upload a sharper copy.',
    },
  ],
  mispriced: [
    {
      type: 'admin-reject',
      reason:
        'The price is far below similar homes. Please check it against the listing agreement.',
    },
  ],
  developerApproved: [developerApproves],
  bothApproved: [developerApproves, adminApproves],
  developerRejected: [
    {
      type: 'developer-reject',
      reason: 'This unit was sold last week. Please pick one from the current inventory.',
    },
  ],
} satisfies Record<string, ListingEvent[]>;

export type PortfolioRow = [
  name: string,
  area: string,
  category: string,
  saleType: 'Sale' | 'Rent',
  amount: number,
  sqft: number,
  bedrooms: number,
  history: keyof typeof HISTORIES,
  project?: string,
];

// prettier-ignore
export const FIRST_AGENT: PortfolioRow[] = [
  ['Fitted office with canal view', 'Business Bay', 'Office', 'Rent', 185_000, 1320, 0, 'public'],
  ['Upgraded two-bed by the lake', 'JLT', 'Apartment', 'Rent', 128_000, 1290, 2, 'public'],
  ['شقة بغرفتين مع إطلالة على القناة', 'Business Bay', 'Apartment', 'Sale', 2_450_000, 1105, 2, 'public'],
  ['Single-row townhouse near the pool', 'Town Square', 'Townhouse', 'Sale', 2_480_000, 2010, 3, 'public'],
  ['Bright studio with balcony', 'JVC', 'Apartment', 'Rent', 52_000, 430, 0, 'public'],
  ['Old Town three-bed with a courtyard', 'Downtown', 'Apartment', 'Sale', 3_200_000, 1280, 3, 'public'],
  ['Family villa backing onto the park', 'Arabian Ranches', 'Villa', 'Sale', 6_900_000, 3850, 4, 'public'],
  ['Creek-view two-bed at Lantern Quay', 'Dubai Creek Harbour', 'Apartment', 'Sale', 2_380_000, 1150, 2, 'bothApproved', 'Lantern Quay'],
  ['Boulevard one-bed, vacant on transfer', 'Downtown', 'Apartment', 'Sale', 2_100_000, 860, 1, 'public'],
  ['Garden home on a quiet frond', 'Palm Jumeirah', 'Villa', 'Sale', 24_500_000, 6700, 5, 'public'],
  ['High-floor two-bed with marina view', 'Marina', 'Apartment', 'Sale', 2_650_000, 1240, 2, 'public'],
  ['Duplex penthouse with roof terrace', 'DIFC', 'Penthouse', 'Sale', 11_800_000, 4100, 4, 'pending'],
  ['Corner villa on the golf course', 'Dubai Hills', 'Villa', 'Sale', 13_200_000, 5600, 5, 'pending'],
  ['Furnished one-bed near the metro', 'Barsha Heights', 'Apartment', 'Rent', 84_000, 790, 1, 'pending'],
  ['Lake-facing three-bed townhouse', 'The Springs', 'Townhouse', 'Rent', 235_000, 2350, 3, 'blurred'],
  ['One-bed with skyline view', 'Dubai Silicon Oasis', 'Apartment', 'Sale', 310_000, 740, 1, 'mispriced'],
  ['End-unit townhouse at Ghaf Terraces', 'Dubai Hills', 'Townhouse', 'Sale', 3_750_000, 2480, 4, 'developerApproved', 'Ghaf Terraces'],
  ['Canal-side one-bed at Saffron Heights', 'Business Bay', 'Apartment', 'Sale', 1_390_000, 720, 1, 'pending', 'Saffron Heights'],
  ['Sea-view three-bed at Pearl Diver', 'Dubai Harbour', 'Apartment', 'Sale', 6_200_000, 1840, 3, 'developerRejected', 'Pearl Diver Residences'],
];

// prettier-ignore
export const SECOND_AGENT: PortfolioRow[] = [
  ['Two-bed overlooking the fairway', 'The Greens', 'Apartment', 'Sale', 2_050_000, 1310, 2, 'public'],
  ['Independent villa with private pool', 'Jumeirah Park', 'Villa', 'Rent', 390_000, 4330, 4, 'public'],
  ['Island two-bed with sunset terrace', 'Bluewaters', 'Apartment', 'Sale', 6_750_000, 1500, 2, 'public'],
  ['Studio with pool view', 'Arjan', 'Apartment', 'Rent', 48_000, 455, 0, 'pending'],
];
