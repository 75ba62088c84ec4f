import { messageOf, PhrasedError, uploadRule } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';
import { createHash } from 'node:crypto';
import { inBatches } from '../../platform/database/in-batches';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { downloadPublic } from '../../platform/http/public-addresses';
import { defineJob } from '../../platform/jobs/define-job';
import { listingsAmong, writeListings } from '../listings';
import { storeUpload } from '../media';
import { copiesOf, listingsOfImport, type CopiedPhotosTable } from './copied-photos';
import { linksOf, withCopies } from './linked-pictures';

const AT_ONCE = 4;

/** No browser has scaled these down, so they may be as large as the portals allow. */
const RULE = {
  ...uploadRule('main'),
  maxBytes: 15 * 1024 * 1024,
  wrongType: 'The link does not lead to a JPG, PNG, GIF or WebP picture.',
  tooLarge: 'The picture is larger than 15MB.',
};

type Outcome = Pick<CopiedPhotosTable, 'source' | 'copy' | 'failure'>;

/** A fault of the link is recorded. A fault of ours, such as a full disk, fails the job for a retry. */
async function copyOne(app: FastifyInstance, ownerId: number, source: string): Promise<Outcome> {
  try {
    const bytes = await downloadPublic(app.settings, source, RULE);
    const { url } = await storeUpload(app, {
      ownerId,
      kind: 'main',
      rule: RULE,
      name: source,
      source: bytes,
      size: bytes.length,
      contentHash: createHash('sha256').update(bytes).digest('hex'),
    });
    return { source, copy: url, failure: null };
  } catch (error) {
    if (!(error instanceof PhrasedError) || (error instanceof HttpError && error.statusCode >= 500))
      throw error;
    return { source, copy: null, failure: JSON.stringify(messageOf(error)) };
  }
}

/** One listing a run, so that other work gets its turn, and a crash repeats little. */
export const copyPhotos = defineJob<{ importId: number; after: number }>({
  name: 'copy-photos',
  title: "Copy an import's photos",
  async run(app, { importId, after }) {
    const { db } = app;
    const turn = { id: importId, photoState: 'running', photoCursor: after } as const;
    const thisTurn = (trx: Db) => trx.updateTable('imports').where((eb) => eb.and(turn));
    const record = await db
      .selectFrom('imports')
      .select('agentId')
      .where((eb) => eb.and(turn))
      .executeTakeFirst();
    if (!record) return;
    const listing = await db
      .selectFrom('listings')
      .selectAll()
      .where(listingsOfImport(importId))
      .where('id', '>', after)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    if (!listing) return void (await thisTurn(db).set({ photoState: 'done' }).execute());

    const { id: listingId, agentId } = listing;
    const earlier = (await copiesOf(db, [listingId])).get(listingId) ?? {};
    const outcomes: Outcome[] = [];
    for (const links of inBatches(
      linksOf(listing).filter((link) => !earlier[link]),
      AT_ONCE,
    ))
      outcomes.push(...(await Promise.all(links.map((link) => copyOne(app, agentId, link)))));
    const copies = new Map(Object.entries(earlier));
    for (const { source, copy } of outcomes) if (copy) copies.set(source, copy);

    await db.transaction().execute(async (trx) => {
      const moved = await thisTurn(trx).set({ photoCursor: listingId }).executeTakeFirst();
      if (!moved.numUpdatedRows) return;
      const author = { actorId: record.agentId, cause: 'photo-copy' } as const;
      const found = await writeListings(trx, listingsAmong([listingId]), author, (now) =>
        linksOf(now).some((link) => copies.has(link))
          ? { type: 'edit', columns: withCopies(now, copies) }
          : null,
      );
      if (found > 0 && outcomes.length > 0)
        await trx
          .insertInto('copiedPhotos')
          .values(outcomes.map((outcome) => ({ ...outcome, importId, listingId })))
          .execute();
      await copyPhotos.queue(trx, { importId, after: listingId });
    });
  },
});

/** From the first listing, so that links which failed are tried again. One that is running goes on. */
export async function startPhotoCopy(trx: Db, importId: number): Promise<void> {
  const { numUpdatedRows } = await trx
    .updateTable('imports')
    .set({ photoState: 'running', photoCursor: 0 })
    .where('id', '=', importId)
    .where((eb) => eb('photoState', 'is', null).or('photoState', '!=', 'running'))
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  await trx
    .deleteFrom('copiedPhotos')
    .where('importId', '=', importId)
    .where('copy', 'is', null)
    .execute();
  await copyPhotos.queue(trx, { importId, after: 0 });
}

export async function stopPhotoCopy(db: Db, importId: number): Promise<void> {
  await db
    .updateTable('imports')
    .set({ photoState: 'stopped' })
    .where((eb) => eb.and({ id: importId, photoState: 'running' }))
    .execute();
}
