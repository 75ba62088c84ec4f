import type { Translations } from '@agent-panel/domain/core';
import type { FastifyInstance } from 'fastify';
import type { Routes } from '../http/routes';
import type { JobKind } from '../jobs/define-job';
import type { KeepsSecrets } from '../database/secrets/lost-key';

/** What a business noun gives the server. `modules/index.ts` lists them all. */
export interface ServerModule extends KeepsSecrets {
  routes: Routes[];
  /** The catalogues of the texts that its routes and jobs can say. */
  translations?: Translations[];
  jobs?: JobKind[];
  /** Runs at every start, before any route is added. Here a module listens to those below it. */
  prepare?(app: FastifyInstance): Promise<void> | void;
}
