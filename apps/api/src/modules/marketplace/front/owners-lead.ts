import type { OwnersLeadInput } from '@agent-panel/validation/leads';
import type { Db } from '../../../platform/database/tables';
import { createVisitorsLead } from '../../leads';
import { addUnits } from '../../owners';

const WISHES = { sell: 'Wants to sell', let: 'Wants to let' };

/** The lead's person also gets the home as a unit, from which their agent lists it. */
export async function createOwnersLead(
  trx: Db,
  firmId: number,
  input: OwnersLeadInput,
): Promise<number> {
  const { purpose, building, beds } = input;
  const home = beds === null ? building : `${building}, ${beds === 0 ? 'studio' : `${beds}BR`}`;
  const message = [`${WISHES[purpose]}: ${home}`, input.message].filter(Boolean).join('\n');
  const { id, personId } = await createVisitorsLead(
    trx,
    firmId,
    { ...input, message },
    { name: building },
  );
  if (personId === null) return id;

  const known = await trx
    .selectFrom('units')
    .select('id')
    .where((eb) => eb.and({ personId, building }))
    .$if(beds !== null, (units) =>
      units.where((eb) => eb.or([eb('beds', '=', beds), eb('beds', 'is', null)])),
    )
    .executeTakeFirst();
  const unsaid = {
    number: null,
    areaId: null,
    categoryId: null,
    size: null,
    titleDeedNumber: null,
    serviceCharge: null,
    notes: null,
  };
  if (!known) await addUnits(trx, [{ ...unsaid, personId, building, beds }]);
  return id;
}
