import type { Db } from '../../platform/database/tables';
import { notifyManagers } from '../firms';
import type { ProjectRow } from '../projects';

/** Their adverts may lead to the page that has gone. An agent in no firm is their own manager. */
export async function tellSellers(trx: Db, { id, name }: ProjectRow): Promise<void> {
  const sellers = await trx
    .selectFrom('projectTerms')
    .select('bookId')
    .where((eb) => eb.and({ projectId: id, isOnSale: 1 }))
    .execute();
  for (const { bookId } of sellers)
    await notifyManagers(trx, bookId, {
      kind: 'sold-project-withdraw',
      title: '{{name}} was withdrawn, and has no public page',
      link: `?${new URLSearchParams({ section: 'deals', tab: 'projects', q: name })}`,
      subjectId: id,
      subjectName: name,
      detail: null,
    });
}
