import { phrase, type Message } from '@agent-panel/domain/core';
import { dubaiDate } from '@agent-panel/domain/listings';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import type { Db } from '../../../platform/database/tables';
import { DAY_MS } from '../../../platform/jobs/define-job';
import { notify } from '../../notifications';
import { readProfile } from '../../profiles';
import { finishTask, insertTask } from '../../tasks';
import { problem, type Problem } from '../adverts/problems';
import { quoted } from '../connections/call-portal';
import { textAt } from '../leads/read-leads';
import { timeIn } from '../times';

// A warning is a task of the listing's agent. It is due at once, so that it is on Today while there is time.

const KEY = 'portal-warning:';
const USUAL_NOTICE_MS = 3 * DAY_MS;

export const WARNED: Message = 'Property Finder has warned about it.';

export const WARNED_LISTINGS = sql`select "listingId" from tasks
  where "listingId" is not null and "doneAt" is null and key like ${`${KEY}%`}`;

export async function readWarnings(
  db: Db,
  listingIds: number[],
): Promise<Map<number | null, Problem[]>> {
  const tasks = await db
    .selectFrom('tasks')
    .select(['listingId', 'title'])
    .where('listingId', 'in', listingIds)
    .where('key', 'like', `${KEY}%`)
    .where('doneAt', 'is', null)
    .execute();
  const warnings = new Map<number | null, Problem[]>();
  for (const { listingId, title } of tasks)
    warnings.set(listingId, [
      ...(warnings.get(listingId) ?? []),
      problem(phrase('{{title}}', { title })),
    ]);
  return warnings;
}

/** Takes a `listing.action` event, in its advertiser's turn. A warning is known by its type and deadline, so its events can come in any order. */
export async function takeWarning(
  trx: Db,
  translators: FastifyInstance['translators'],
  listingId: number,
  event: object,
): Promise<void> {
  const text = (...paths: string[]): string | null =>
    textAt(event, ...paths.map((path) => `payload.${path}`));
  const listing = await trx
    .selectFrom('listings')
    .select(['agentId', 'firmId', 'reference'])
    .where('id', '=', listingId)
    .executeTakeFirst();
  if (!listing) return;
  const { agentId, firmId, reference } = listing;
  const key = `${KEY}${text('actionType')}:${text('expiresAt')}`.slice(0, 200);
  const known = trx
    .selectFrom('tasks')
    .select('id')
    .where((eb) => eb.and({ listingId, key }));
  let id = (await known.executeTakeFirst())?.id;
  const isOver = text('status') === 'expired';

  if (!id) {
    const language = (await readProfile(trx, agentId)).languagePreference ?? 'en';
    const words = text(`message.${language}`, 'message.en', 'actionType');
    const sentAt = Date.parse(textAt(event, 'timestamp') ?? '') || Date.now();
    const deadline = new Date(Date.parse(text('expiresAt') ?? '') || sentAt + USUAL_NOTICE_MS);
    const title = translators[language](
      phrase('Mend {{reference}} at Property Finder by {{deadline}}: {{warning}}', {
        reference,
        deadline: dubaiDate(deadline),
        warning: quoted([words, text('remarks')]),
      }),
    );
    id = await insertTask(trx, {
      title,
      dueAt: timeIn(),
      assigneeId: agentId,
      firmId,
      listingId,
      key,
    });
    if (!isOver)
      await notify(trx, agentId, {
        kind: 'task',
        title: 'Property Finder has warned about {{name}}',
        link: '?section=viewings&show=tasks',
        subjectId: id,
        subjectName: reference,
        detail: title,
      });
  }
  if (isOver) await finishTask(trx, id);
}
