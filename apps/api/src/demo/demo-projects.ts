import { PROPERTY_TYPE } from '@agent-panel/domain/core';
import { projectInput } from '@agent-panel/validation/listings';
import { approveProject, createProject, findSubmission } from '../modules/projects';
import { demoArea, demoHighlights, demoId } from './demo-places';
import type { DemoSite } from './demo-site';
import { towers, villa } from './pictures/scenes';

type Row = [
  name: string,
  area: string,
  category: string,
  from: number,
  floors: number,
  construction: string,
  complete: number,
  pitch: string,
];

// prettier-ignore
const APPROVED: Row[] = [
  ['Lantern Quay', 'Dubai Creek Harbour', 'Apartment', 1_450_000, 42, 'Under Construction', 55, 'Two waterfront towers on a shaded promenade, with a lagoon pool between them.'],
  ['Ghaf Terraces', 'Dubai Hills', 'Townhouse', 3_200_000, 3, 'Under Construction', 35, 'Rows of family homes around a linear park, each with a roof terrace.'],
  ['Saffron Heights', 'Business Bay', 'Apartment', 1_180_000, 51, 'Newly Launched', 5, 'Canal-side living with a co-working floor and a sky gym.'],
  ['Pearl Diver Residences', 'Dubai Harbour', 'Apartment', 2_750_000, 36, 'Under Construction', 70, 'Sea-facing homes above a private beach and a yacht berth.'],
  ['Dune Courtyards', 'Dubai South', 'Villa', 2_900_000, 2, 'Planned', 0, 'Courtyard villas near the new airport, built around old shade trees.'],
  ['The Falcon Lofts', 'JVC', 'Apartment', 690_000, 18, 'Completed', 100, 'Ready studios and lofts with low service charges.'],
  ['Mangrove Point', 'Al Reem Island', 'Apartment', 1_050_000, 28, 'Under Construction', 45, 'Apartments that look over the mangroves, with a kayak launch.'],
  ['Coral Steps', 'Al Marjan Island', 'Apartment', 1_320_000, 14, 'Newly Launched', 8, 'A stepped beachfront building in which every home has a terrace.'],
  ['Barjeel Gardens', 'Arjan', 'Apartment', 740_000, 9, 'Delayed', 62, 'A low-rise block cooled by wind towers and planted courts.'],
  ['Oryx Fairways', 'DAMAC Hills', 'Villa', 5_400_000, 2, 'Under Construction', 80, 'Detached villas along the back nine, each with its own pool.'],
  ['Meridian One', 'Downtown', 'Apartment', 2_300_000, 64, 'Under Construction', 25, 'A slim tower off the boulevard, with four homes to a floor.'],
  ['Sidra Walk', 'Town Square', 'Townhouse', 2_150_000, 2, 'Completed', 100, 'Ready townhouses on car-free lanes, a short walk from the park.'],
];

// prettier-ignore
const AWAITING_APPROVAL: Row = ['Azure Wharf', 'Dubai Islands', 'Apartment', 1_900_000, 22, 'Planned', 0, 'A marina quarter on the northern shore.'];

export async function seedProjects({ db, accounts, picture }: DemoSite): Promise<void> {
  const now = new Date();
  for (const [index, row] of [...APPROVED, AWAITING_APPROVAL].entries()) {
    const [name, areaName, category, amount, floors, construction, completePCT, pitch] = row;
    const area = demoArea(areaName);
    const isTower = category === 'Apartment';
    const quarter = (index % 4) + 1;
    const handoverYear = now.getFullYear() + (completePCT === 100 ? -1 : completePCT > 50 ? 1 : 2);
    const input = projectInput.parse({
      name,
      address: `${area.name}, ${area.emirate}`,
      description: `<p>${pitch}</p><ul><li>Freehold for all nationalities</li><li>Payments held in escrow</li></ul><p><em>A demo project: it does not exist.</em></p>`,
      paymentPlanDetails: '<p>10% on booking, 30% during construction and 60% on handover.</p>',
      amount,
      landArea: isTower ? 85_000 : 640_000,
      roi: 5.5 + (index % 5) * 0.5,
      preHandoverPaymentPCT: 40,
      completePCT,
      latitude: area.latitude,
      longitude: area.longitude,
      numOfBuildings: isTower ? 2 : 48,
      numOfFloors: floors,
      numOfElevators: isTower ? 6 : 0,
      numOfParking: isTower ? 1 : 2,
      handoverDate: `${handoverYear}-${String(quarter * 3).padStart(2, '0')}-30`,
      handoverQta: quarter,
      saleStartDate: `${now.getFullYear() - 2}-02-01`,
      ownerShip: 'Freehold',
      area: { id: area.id },
      propertyType: { id: PROPERTY_TYPE.residential },
      propertyCategory: { id: demoId('propertyCategories', category) },
      saleType: { id: demoId('saleTypes', 'Sale') },
      propertyFurnishingStatus: { id: demoId('furnishingStatuses', 'Unfurnished') },
      constructionStatus: { id: demoId('constructionStatuses', construction) },
      mainImageURL: await picture((isTower ? towers : villa)(index + 40)),
      amenitiesEntities: [1, 2, 3, 4, 5, 8 + (index % 2)].map((id) => ({ id })),
      locationHighlights: demoHighlights(area).map(({ typeId, ...place }) => ({
        ...place,
        highlightsType: { id: typeId },
      })),
    });

    const id = await createProject(db, accounts.developer.id, input);
    if (row === AWAITING_APPROVAL) continue;
    const project = await findSubmission(db, accounts.admin, id);
    await approveProject(db, project, { version: project.version, adminId: accounts.admin.id });
  }
}
