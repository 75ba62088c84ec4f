import type { Selectable } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { followCorrection, type LeadsRefiled, type Mention, type PersonCorrected } from '../people';
import type { InquiriesTable } from './inquiries-table';
import { contactColumns } from './inquiry-columns';

type Lead = Selectable<InquiriesTable>;

const FIELDS = ['name', 'phone', 'email'] as const;

const mentionIn = ({ name, phone, email }: Mention): Mention => ({
  name,
  phone: phone || null,
  email: email || null,
});

/** Call it once the lead's row has been written. It stays with its person, or gets its first. */
export async function tellPerson(trx: Db, id: number, before: Mention): Promise<Lead> {
  const lead = await trx
    .selectFrom('inquiries')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const personId = await followCorrection(trx, lead, mentionIn(before), mentionIn(lead));
  if (personId !== lead.personId)
    await trx.updateTable('inquiries').set({ personId }).where('id', '=', id).execute();
  return { ...lead, personId };
}

export async function refileLeads(
  trx: Db,
  { fromId, toId, inquiryId }: LeadsRefiled,
): Promise<void> {
  await trx
    .updateTable('inquiries')
    .set({ personId: toId })
    .where((eb) => eb.and({ personId: fromId, id: inquiryId }))
    .execute();
}

/** Each lead's timeline keeps what was replaced. */
export async function correctLeadsOf(
  trx: Db,
  { personId, actorId, correct }: PersonCorrected,
): Promise<void> {
  const createdAt = new Date().toISOString();
  for (const lead of await trx
    .selectFrom('inquiries')
    .selectAll()
    .where('personId', '=', personId)
    .execute()) {
    const before = mentionIn(lead);
    const after = correct(before);
    if (after === before) continue;
    await trx
      .updateTable('inquiries')
      .set(contactColumns(after, lead.message))
      .where('id', '=', lead.id)
      .execute();
    const replaced = FIELDS.flatMap((field) =>
      after[field] === before[field] ? [] : (before[field] ?? []),
    ).join('\n');
    await trx
      .insertInto('inquiryEvents')
      .values({
        inquiryId: lead.id,
        kind: 'corrected',
        value: createdAt,
        replaced,
        authorId: actorId,
        createdAt,
      })
      .execute();
  }
}
