import { scrubJob } from '../../platform/jobs/scrub-job';
import type { Db } from '../../platform/database/tables';
import { deleteReviews } from '../client-reviews';
import { forgetParties } from '../compliance';
import { forgetClients, forgetPayers } from '../deals';
import { removeDocuments } from '../documents';
import { eraseLeadsOf } from '../leads';
import { eraseOwner } from '../owners';
import { deletePeople } from '../people';
import { removeTasks } from '../tasks';
import type { Subject } from './find-person';
import { lockFile } from './locked-files';

export interface Erased {
  leads: number;
  listings?: number;
  lockedUntil?: string;
}

/** Their deals keep their figures. With a won one, who they were and their documents go into a locked file. */
export async function erasePerson(trx: Db, subject: Subject): Promise<Erased> {
  const { firmId, ids, names, keys, wonDeals } = subject;
  const lockedUntil = wonDeals.length > 0 ? await lockFile(trx, subject) : undefined;
  await removeTasks(trx, subject.tasks);
  await forgetPayers(trx, subject);
  await forgetClients(trx, subject);
  await removeDocuments(trx, subject.documents);
  await forgetParties(trx, subject);
  await deleteReviews(
    trx,
    subject.reviews.map(({ id }) => id),
  );
  const leads = await eraseLeadsOf(trx, ids);
  const listings = await eraseOwner(trx, firmId, ids, { names, addresses: keys });
  await deletePeople(trx, ids);
  await scrubJob.queue(trx, null);
  return { leads, ...(listings > 0 && { listings }), lockedUntil };
}
