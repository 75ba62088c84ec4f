import { dubaiDate } from '@agent-panel/domain/listings';
import { draftInput, type AdvertInput } from '@agent-panel/validation/listings';
import { saveDraft } from '../modules/drafts';
import type { PortfolioRow } from './demo-portfolio';
import type { DemoSite } from './demo-site';

const inDays = (days: number): string => dubaiDate(new Date(), days);

const permit = (number: string): AdvertInput => ({
  permitNumber: number,
  permitAuthority: 'RERA',
  permitExpiry: inDays(400),
  permitUrl: `https://permits.example.com/validate/${btoa(`demo ${number}`)}`,
});

const NO_PERMIT = {
  permitNumber: null,
  permitAuthority: null,
  permitExpiry: null,
  permitUrl: null,
};
const SHARED_NUMBER = '0712-448-190';

/** By name: the listings that give the agent or a reviewer something to notice. */
const exceptions = (): Record<string, AdvertInput> => ({
  'Upgraded two-bed by the lake': { reference: 'JLT-V3-1207', permitExpiry: inDays(4) },
  'Family villa backing onto the park': { permitExpiry: inDays(12) },
  'One-bed with skyline view': { permitExpiry: inDays(-2) },
  'Single-row townhouse near the pool': { availability: 'under-offer' },
  'Duplex penthouse with roof terrace': { ...NO_PERMIT, permitAuthority: 'EXEMPT' },
  'Corner villa on the golf course': NO_PERMIT,
  'Bright studio with balcony': permit(SHARED_NUMBER),
  'Studio with pool view': permit(SHARED_NUMBER),
});

export function demoAdvert([name, , , saleType]: PortfolioRow, index: number): AdvertInput {
  return {
    ...permit(`0${711_520_400 + index * 7919}`),
    ...(saleType === 'Rent' && { rentalPeriod: 'year', numOfCheques: [2, 4, 1][index % 3] }),
    ...exceptions()[name],
  };
}

export async function seedDrafts({ db, accounts }: DemoSite): Promise<void> {
  const values = {
    name: 'Chiller-free one-bed near the tram',
    amount: 95_000,
    address: 'Al Sufouh, Dubai',
    description: '<p>Vacant from next month. Photos to follow after the repaint.</p>',
    numOfBedrooms: 1,
    saleType: { id: 2 },
    propertyType: { id: 2 },
    propertyCategory: { id: 1 },
    rentalPeriod: 'year',
    numOfCheques: 4,
  };
  const key = { agentId: accounts.agent.id, id: 'demo-draft' };
  await saveDraft(db, key, draftInput.parse({ values, version: 0 }));
}
