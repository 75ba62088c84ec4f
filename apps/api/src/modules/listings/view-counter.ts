import type { FastifyInstance } from 'fastify';
import { waitBriefly } from '../../platform/database/wait-briefly';

/**
 * A view is no change to a listing: it has no event, and `version` and `updatedAt` stay. Nor does it
 * wait for one. While an import holds the rows, views add up here, and one connection waits for them all.
 */
export function createViewCounter(app: FastifyInstance): (id: number) => Promise<void> {
  const unsaved = new Map<number, number>();
  let saving: Promise<void> | null = null;

  async function save(): Promise<void> {
    // A Map's iterator also visits what is added meanwhile.
    for (const [id, views] of unsaved) {
      await app.db
        .updateTable('listings')
        .set((eb) => ({ viewCount: eb('viewCount', '+', views) }))
        .where('id', '=', id)
        .execute();
      const later = (unsaved.get(id) ?? views) - views;
      unsaved.delete(id);
      if (later > 0) unsaved.set(id, later);
    }
  }

  const startSaving = (): Promise<void> =>
    (saving ??= save()
      .catch((error: unknown) => app.log.warn(error, 'Views will be counted with the next one'))
      .finally(() => (saving = null)));

  app.addHook('preClose', startSaving);

  return (id) => {
    unsaved.set(id, (unsaved.get(id) ?? 0) + 1);
    return waitBriefly(startSaving());
  };
}
