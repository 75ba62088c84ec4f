import { LINK_PAGES } from '@agent-panel/domain/deals';
import type { SentShortlist, ShownShortlist } from '@agent-panel/validation/deals';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { createRateLimit, type RateLimit } from '../../platform/http/rate-limits';
import { DAY_MS } from '../../platform/jobs/define-job';
import type { ShownLink } from '../../platform/links/secret-links';
import { readProfile } from '../profiles';

const UNLISTED = [...Object.values(LINK_PAGES), '/api/links/'];

export function keepLinksUnlisted(app: FastifyInstance): void {
  app.addHook('onRequest', ({ url }, reply, done) => {
    if (UNLISTED.some((path) => url.startsWith(path)))
      reply.headers({ 'x-robots-tag': 'noindex', 'cache-control': 'no-store' });
    done();
  });
}

export const expiryIn = (days: number): string =>
  new Date(Date.now() + days * DAY_MS).toISOString();

export const linkTo = (
  page: keyof typeof LINK_PAGES,
  link: ShownLink | undefined,
): SentShortlist['link'] =>
  link?.token && link.expiresAt
    ? { path: `${LINK_PAGES[page]}#${link.token}`, expiresAt: link.expiresAt }
    : null;

/** The same for a link that is wrong, expired or ended. */
export const linkEnded = (): HttpError =>
  new HttpError(404, 'This link no longer works. Ask your agent for a new one.').withCode(
    'link-expired',
  );

/** For what the holders of links change. */
export const linkLimit = (app: FastifyInstance): RateLimit['enforce'] =>
  createRateLimit(app, { what: 'answers', max: 200, minutes: 10 }).enforce;

/** Only what their public page shows too. */
export async function agentToReach(db: Db, id: number): Promise<ShownShortlist['agent']> {
  const { name, whatsappNumber, mobile } = await readProfile(db, id);
  return { id, name, phone: whatsappNumber ?? mobile };
}
