import { categoriesOf, PROPERTY_TYPE } from '@agent-panel/domain/core';
import { listingInput, type ListingInput } from '@agent-panel/validation/listings';
import { backdateListing, changeListing, createListing, findListing } from '../modules/listings';
import { demoAdvert } from './demo-adverts';
import { hoursAgo } from './demo-clock';
import { demoArea, demoHighlights, demoId } from './demo-places';
import { FIRST_AGENT, HISTORIES, SECOND_AGENT, type PortfolioRow } from './demo-portfolio';
import type { DemoSite } from './demo-site';
import { floorPlan, siteLayout } from './pictures/plans';
import { livingRoom, towers, villa } from './pictures/scenes';

const MORTGAGE_PLAN = {
  name: 'Cash or mortgage',
  paymentMilestones: [
    { name: 'Deposit on signing', pct: 10 },
    { name: 'On transfer', pct: 90 },
  ],
};

const PORTFOLIO = [...FIRST_AGENT, ...SECOND_AGENT];

/** From four months to a few days ago, oldest first. */
const listedAt = (index: number): Date => hoursAgo((PORTFOLIO.length - index) * 5 * 24);

async function toInput(
  { db, picture }: DemoSite,
  row: PortfolioRow,
  index: number,
): Promise<ListingInput> {
  const [name, areaName, category, saleType, amount, landArea, bedrooms, , projectName] = row;
  const area = demoArea(areaName);
  const categoryId = demoId('propertyCategories', category);
  const isHome = categoriesOf(PROPERTY_TYPE.residential).some(({ id }) => id === categoryId);
  const isHouse = ['Villa', 'Townhouse'].includes(category);
  const forSale = saleType === 'Sale';
  const project = await db
    .selectFrom('projects')
    .select('id')
    .where('name', '=', projectName ?? '')
    .executeTakeFirst();

  return listingInput.parse({
    ...demoAdvert(row, index),
    name,
    amount,
    landArea,
    address: `${area.name}, ${area.emirate}`,
    description: `<p>A well-kept ${category.toLowerCase()} of ${landArea.toLocaleString('en')} sqft in ${area.name}, close to shops, schools and the main roads.</p><ul><li>Floor-to-ceiling windows</li><li>Covered parking</li><li>Viewings seven days a week</li></ul><p><em>A demo listing: the property does not exist.</em></p>`,
    projectIdOfThis: project?.id,
    latitude: area.latitude,
    longitude: area.longitude,
    numOfRooms: bedrooms + 1,
    numOfBedrooms: isHome ? bedrooms : null,
    numOfBathrooms: Math.max(1, bedrooms),
    numOfParking: isHouse ? 2 : 1,
    floorNumber: isHouse ? null : String(6 + index),
    ownerShip: 'Freehold',
    roi: forSale ? 5 + (index % 6) * 0.5 : null,
    completePCT: 100,
    addedOnDate: listedAt(index).toISOString(),
    area: { id: area.id },
    propertyType: { id: isHome ? PROPERTY_TYPE.residential : PROPERTY_TYPE.commercial },
    propertyCategory: { id: categoryId },
    saleType: { id: demoId('saleTypes', saleType) },
    offeringType: { id: demoId('offeringTypes', project ? 'Off-Plan' : 'Ready to Move') },
    propertyFurnishingStatus: { id: (index % 3) + 1 },
    constructionStatus: { id: demoId('constructionStatuses', 'Completed') },
    amenitiesEntities: (isHouse ? [1, 3, 4, 10, 13] : [1, 2, 3, 6, 7, 8]).map((id) => ({ id })),
    mainImageURL: await picture(
      isHouse ? villa(index) : index % 3 === 1 ? livingRoom(index % 4) : towers(index),
    ),
    floorPlanImageURL: await picture(floorPlan(bedrooms)),
    layoutImageURL: await picture(siteLayout(index % 2)),
    propertyMedia: [
      {
        url: await picture(livingRoom((index + 1) % 4)),
        isFeatured: true,
        description: 'Living room',
      },
      { url: await picture(towers(40 + (index % 2) * 2)), description: 'The neighbourhood' },
    ],
    paymentPlans: forSale && !project ? [MORTGAGE_PLAN] : [],
    locationHighlights: project
      ? []
      : demoHighlights(area).map(({ typeId, ...place }) => ({
          ...place,
          highlightsType: { id: typeId },
        })),
  });
}

/** Each listing reaches its state through the real lifecycle. */
export async function seedListings(site: DemoSite): Promise<void> {
  const { db, accounts } = site;
  for (const [index, row] of PORTFOLIO.entries()) {
    const agent = FIRST_AGENT.includes(row) ? accounts.agent : accounts.agent2;
    const id = await createListing(db, agent, await toInput(site, row, index));
    for (const event of HISTORIES[row[7]]) {
      const reviewer = event.type.startsWith('admin') ? accounts.admin : accounts.developer;
      const author =
        event.type === 'edit'
          ? ({ actorId: agent.id, cause: 'form' } as const)
          : ({ actorId: reviewer.id, cause: 'review' } as const);
      await changeListing(db, await findListing(db, agent, id), { ...author, event });
    }
    await backdateListing(db, id, listedAt(index));
  }
}
