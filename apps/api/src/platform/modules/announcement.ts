import type { Db } from '../database/tables';

type Listener<News> = (trx: Db, news: News) => Promise<unknown>;

/** How a lower module's change reaches a higher one, which it may not import. */
export interface Announcement<News> {
  /** Call it in the change's transaction: a listener that throws takes the change back. */
  announce(trx: Db, news: News): Promise<void>;
  /** Adding the same function again changes nothing. */
  listen(listener: Listener<News>): void;
}

export function announcement<News>(): Announcement<News> {
  const listeners = new Set<Listener<News>>();
  return {
    async announce(trx, news) {
      for (const listener of listeners) await listener(trx, news);
    },
    listen: (listener) => void listeners.add(listener),
  };
}
