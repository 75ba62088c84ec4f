import { bookOf, firmOf, messageOf, type Affiliated } from '@agent-panel/domain/core';
import { DEAL_KINDS, FILE_LIMITS, LIST_SOURCES } from '@agent-panel/domain/deals';
import { idParams } from '@agent-panel/validation/core';
import {
  brokerCard,
  brokerCardInput,
  complianceInput,
  complianceOutput,
  listStatus,
  screenInput,
  screenOutput,
  type Compliance,
} from '@agent-panel/validation/deals';
import { FileRefusal } from '@agent-panel/validation/import';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import { accountOf, callerOf } from '../../platform/access/caller';
import type { Db } from '../../platform/database/tables';
import { badField, HttpError } from '../../platform/http/http-error';
import { translatorFor } from '../../platform/http/languages';
import { createRateLimit } from '../../platform/http/rate-limits';
import type { Routes } from '../../platform/http/routes';
import { takeUploads } from '../documents';
import { audit } from '../firms';
import { listCards, setCard } from './broker-cards';
import { changeRules, inReadersWords, rulesOf } from './rules';
import { listStatuses, removeList, screeningState, screenOf } from './screening/list-store';
import { readList } from './screening/read-list';
import { fetchUnList, LIST_TOO_LARGE, loadList } from './screening/screening-jobs';

async function auditSetting(trx: Db, caller: Affiliated, what: string): Promise<void> {
  const firmId = firmOf(caller);
  if (firmId !== null)
    await audit(trx, firmId, { kind: 'settings-changed', actorId: caller.id, what });
}

async function bytesOf(request: FastifyRequest): Promise<Buffer> {
  const limits = { fileSize: FILE_LIMITS.listBytes };
  const part = request.isMultipart() ? await request.file({ limits }) : undefined;
  if (!part) throw badField('file', 'Please select a file');
  const bytes = await part.toBuffer();
  if (part.file.truncated) throw new HttpError(413, LIST_TOO_LARGE);
  return bytes;
}

export const complianceRoutes: Routes = async (app) => {
  const { db } = app;
  const tags = ['Compliance'];
  const config = { access: 'keep-compliance' } as const;
  const answersRules = { tags, response: { 200: complianceOutput } };
  const answersCards = { tags, response: { 200: z.array(brokerCard) } };
  const uploads = await takeUploads(app);
  const searches = createRateLimit(app, {
    what: 'searches',
    max: 10_000,
    minutes: 10,
    keyOf: accountOf,
    isForReads: true,
  });

  async function rulesFor(request: FastifyRequest): Promise<Compliance> {
    const bookId = bookOf(callerOf(request));
    const translate = translatorFor(request);
    const { fetchFailure, ...rules } = await rulesOf(db, bookId);
    for (const kind of DEAL_KINDS)
      rules.checklists[kind] = rules.checklists[kind].map((item) =>
        inReadersWords(item, translate),
      );
    return {
      ...rules,
      fetchFailure: fetchFailure && translate(fetchFailure),
      lists: await listStatuses(db, bookId),
    };
  }

  app.get(
    '/api/compliance',
    { config, schema: { ...answersRules, summary: "The firm's lists, checklists and terms" } },
    rulesFor,
  );

  app.put(
    '/api/compliance',
    {
      config,
      schema: { ...answersRules, summary: 'Change those that are given', body: complianceInput },
    },
    async (request) => {
      const caller = callerOf(request);
      await db.transaction().execute(async (trx) => {
        const { fetchesUnList } = await rulesOf(trx, bookOf(caller));
        await changeRules(trx, bookOf(caller), request.body, translatorFor(request));
        for (const what of Object.keys(request.body)) await auditSetting(trx, caller, what);
        if (request.body.fetchesUnList && !fetchesUnList) await fetchUnList.queue(trx, null);
      });
      return rulesFor(request);
    },
  );

  app.post(
    '/api/compliance/lists',
    {
      config,
      preHandler: uploads,
      schema: {
        tags,
        summary:
          "Load the UN's list as XML, or the UAE's as a workbook, in the multipart field `file`",
        description:
          'It replaces the loaded edition, and the parties to all deals are screened again.',
        consumes: ['multipart/form-data'],
        response: { 200: listStatus },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      try {
        const list = await readList(await bytesOf(request));
        return await db.transaction().execute(async (trx) => {
          await auditSetting(trx, caller, 'list-loaded');
          return loadList(trx, bookOf(caller), list);
        });
      } catch (error) {
        throw error instanceof FileRefusal ? badField('file', messageOf(error)) : error;
      }
    },
  );

  app.delete(
    '/api/compliance/lists/:source',
    {
      config,
      schema: {
        ...answersRules,
        summary: 'Remove a list. Its matches stay',
        params: z.object({ source: z.enum(LIST_SOURCES) }),
      },
    },
    async (request) => {
      const caller = callerOf(request);
      await db.transaction().execute(async (trx) => {
        await removeList(trx, bookOf(caller), request.params.source);
        await auditSetting(trx, caller, 'list-removed');
      });
      return rulesFor(request);
    },
  );

  app.post(
    '/api/compliance/screen',
    {
      config,
      preHandler: searches.enforce,
      schema: {
        tags,
        summary: 'Look a name up in the loaded lists. Nothing is stored',
        body: screenInput,
        response: { 200: screenOutput },
      },
    },
    async (request) => {
      const bookId = bookOf(callerOf(request));
      const lists = await listStatuses(db, bookId);
      const matches = (await screenOf(db, bookId))?.(request.body.name) ?? [];
      return { matches, lists, state: screeningState(lists, { isHeld: matches.length > 0 }) };
    },
  );

  app.get(
    '/api/compliance/cards',
    { config, schema: { ...answersCards, summary: "The brokers' cards" } },
    (request) => listCards(db, callerOf(request)),
  );

  app.put(
    '/api/compliance/cards/:id',
    {
      config,
      schema: {
        ...answersCards,
        summary: "When a broker's card expires",
        params: idParams,
        body: brokerCardInput,
      },
    },
    async (request) => {
      const caller = callerOf(request);
      await db
        .transaction()
        .execute((trx) => setCard(trx, caller, request.params.id, request.body.expiresOn));
      return listCards(db, caller);
    },
  );
};
