import type { Requirement } from '@agent-panel/domain/deals';
import type { PersonDetails } from '@agent-panel/validation/import';
import { sql } from 'kysely';
import { requirementOf, writeRequirement } from '../../buyers';
import {
  addImportedLeads,
  changeImportedLead,
  countImportedLeads,
  isSameLead,
  leadsOfSame,
  leadWorkedBy,
  readImportedLead,
  removeImportedLeads,
  type ImportedLead,
  type LeadValues,
} from '../../leads';
import { addDetails, hasDetails, isPlaceholder, recordingAdditions } from '../../people';
import { withoutBlanks, type Memory, type RecordKeeper, type Values } from './record-keeper';

type Change = Partial<
  LeadValues & { requirement: Requirement | null; details: PersonDetails | null }
>;

function valuesOf(row: ImportedLead): Values {
  const { name, phone, email, message, source, campaign, status, followUpAt, requirement } = row;
  const details = hasDetails(row.details) ? row.details : null;
  return withoutBlanks({
    name,
    phone,
    email,
    message,
    source,
    campaign,
    status,
    followUpAt,
    requirement,
    details,
  });
}

export const leadKeeper: RecordKeeper = {
  column: 'inquiryId',
  rowsAtOnce: 500,
  isHeld: (caller) =>
    sql`exists (select 1 from inquiries where inquiries.id = "inquiryId" and ${leadWorkedBy(caller)})`,
  identityOf: (row) => [
    row.name,
    row.phone,
    row.email,
    row.ownWords,
    row.reference,
    row.receivedAt,
  ],
  valuesOf,
  additionsIn: ({ details = null, email = null }, said) =>
    withoutBlanks({ details, email: said['email'] ? null : email }),
  isAlike: (said, values) =>
    ['name', 'phone', ...(isPlaceholder(String(said['email'])) ? [] : ['email'])].some(
      (field) => said[field] && said[field] === values[field],
    ),
  async known({ db, caller, importId }, rows) {
    const leadsOf = await leadsOfSame(db, caller, rows);
    const known = new Map<ImportedLead, Memory>();
    for (const row of rows) {
      const lead = leadsOf(row).find(
        (other) => other.importId !== importId && isSameLead(other, row),
      );
      if (lead)
        known.set(row, {
          id: lead.id,
          said: { ...valuesOf(row), details: null, email: lead.email && row.email },
        });
    }
    return known;
  },
  async add({ db, caller, importId }, rows) {
    const ids = await addImportedLeads(db, caller, rows, importId);
    for (const [at, { requirement }] of rows.entries())
      if (requirement) await writeRequirement(db, ids[at] ?? 0, requirement, importId);
    return ids;
  },
  async read({ db }, id) {
    const wanted = await db
      .selectFrom('requirements')
      .selectAll()
      .where('inquiryId', '=', id)
      .executeTakeFirst();
    return { ...(await readImportedLead(db, id)), requirement: wanted && requirementOf(wanted) };
  },
  async write({ db, caller, importId }, id, { requirement, details, ...change }: Change) {
    await changeImportedLead(db, id, change);
    if (requirement !== undefined) await writeRequirement(db, id, requirement, importId);
    const personId = details && (await readImportedLead(db, id)).personId;
    if (personId)
      await recordingAdditions(db, importId, [personId], () =>
        addDetails(db, caller, personId, details),
      );
  },
  count: ({ db, caller, importId }) => countImportedLeads(db, caller, importId),
  remove: ({ db, caller, importId }) => removeImportedLeads(db, caller, importId),
};
