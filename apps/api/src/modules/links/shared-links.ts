import { LINK_PAGES } from '@agent-panel/domain/deals';
import type { SentShortlist, ShownShortlist } from '@agent-panel/validation/deals';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { HttpError } from '../../platform/http/http-error';
import { createRateLimit, type RateLimit } from '../../platform/http/rate-limits';
import { DAY_MS } from '../../platform/jobs/define-job';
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

/** Null once it has expired. A token is stored as it is, so that its agent can send the link again. */
export function linkTo(
  page: keyof typeof LINK_PAGES,
  { token, expiresAt }: { token: string; expiresAt: string },
): SentShortlist['link'] {
  return expiresAt > new Date().toISOString()
    ? { path: `${LINK_PAGES[page]}#${token}`, expiresAt }
    : null;
}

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
