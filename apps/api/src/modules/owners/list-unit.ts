import { categoriesOf, findArea, PROPERTY_TYPE, type Affiliated } from '@agent-panel/domain/core';
import type { UnitOffer } from '@agent-panel/validation/deals';
import { composeTitle } from '@agent-panel/validation/import';
import { listingInput } from '@agent-panel/validation/listings';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { createListing } from '../listings';
import { seePerson } from '../people';
import { saveDetails } from './detail-store';
import { readUnit, writeUnit } from './unit-store';

const SALE_TYPES = { buy: 1, rent: 2 };

/** The listing is the owner's agent's, and is reviewed as any other. The unit's number and papers stay private. */
export async function listUnit(
  trx: Db,
  caller: Affiliated,
  id: number,
  { purpose, amount }: UnitOffer,
): Promise<number> {
  // Written first, so that two presses take turns.
  await writeUnit(trx, caller, id, { isEdited: 1 });
  const { building, areaId, categoryId, beds, ...unit } = await readUnit(trx, caller, id);
  if (unit.listingId !== null)
    throw new HttpError(409, 'This unit is listed already.').withCode('wrong-state');
  const owner = await seePerson(trx, caller, unit.contactId);

  const area = findArea(areaId)?.name;
  const address = [...new Set([building, area ?? building])].join(', ');
  const name = composeTitle({
    numOfBedrooms: beds,
    propertyCategoryId: categoryId,
    areaId: null,
    address,
    tower: null,
    subCommunity: null,
  });
  const typeId = Object.values(PROPERTY_TYPE).find((type) =>
    categoriesOf(type).some((category) => category.id === categoryId),
  );
  const listingId = await createListing(
    trx,
    { id: owner.agentId ?? caller.id },
    listingInput.parse({
      ...{ name, amount, address, description: name.replace(/[<>]/g, '') },
      landArea: unit.size,
      numOfBedrooms: beds,
      area: { id: areaId },
      propertyType: { id: typeId },
      propertyCategory: { id: categoryId },
      saleType: { id: SALE_TYPES[purpose] },
      ...(purpose === 'rent' && { rentalPeriod: 'year' }),
    }),
  );
  await saveDetails(trx, caller, listingId, {
    ownerName: owner.name,
    ownerPhone: owner.phones[0],
    ownerEmail: owner.emails[0],
    unitNumber: unit.number,
    titleDeedNumber: unit.titleDeedNumber,
    serviceCharge: unit.serviceCharge,
    privateNotes: unit.notes,
  });
  await writeUnit(trx, caller, id, { listingId });
  return listingId;
}
