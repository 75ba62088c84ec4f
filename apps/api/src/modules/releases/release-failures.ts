import type { FailureReport } from '@agent-panel/validation/core';
import type { FastifyInstance } from 'fastify';
import { Gauge } from 'prom-client';
import type { Db } from '../../platform/database/tables';
import { notFound } from '../../platform/http/http-error';
import { notifyAdmins } from '../notifications';
import { listReleases } from './list-releases';
import { REPORTS_OF_A_BAD_BUILD } from './release-store';

/** What browsers have reported of one build. */
export interface ReleaseFailuresTable {
  name: string;
  hash: string;
  loads: number;
  renders: number;
  lastAt: string;
}

declare module '../../platform/database/tables' {
  interface Tables {
    releaseFailures: ReleaseFailuresTable;
  }
}

async function alertAdmins(
  trx: Db,
  subjectId: number,
  { name, hash }: FailureReport,
): Promise<void> {
  await notifyAdmins(trx, {
    kind: 'release-failing',
    title: 'A release of {{name}} is failing in browsers',
    link: '?section=releases',
    subjectId,
    subjectName: name,
    detail: hash,
  });
}

export function countFailure(db: Db, report: FailureReport): Promise<void> {
  const { name, hash, stage } = report;
  const column = stage === 'load' ? 'loads' : 'renders';
  const lastAt = new Date().toISOString();
  return db.transaction().execute(async (trx) => {
    const release = await trx
      .selectFrom('releases')
      .select(['id', 'state'])
      .where((eb) => eb.and({ name, hash }))
      .orderBy('id', 'desc')
      .executeTakeFirstOrThrow(() => notFound('Release'));
    const { loads, renders } = await trx
      .insertInto('releaseFailures')
      .values({ name, hash, loads: 0, renders: 0, [column]: 1, lastAt })
      .onConflict((conflict) =>
        conflict
          .columns(['name', 'hash'])
          .doUpdateSet((eb) => ({ [column]: eb(`releaseFailures.${column}`, '+', 1), lastAt })),
      )
      .returning(['loads', 'renders'])
      .executeTakeFirstOrThrow();
    if (loads + renders === REPORTS_OF_A_BAD_BUILD && ['kept', 'trial'].includes(release.state))
      await alertAdmins(trx, release.id, report);
  });
}

export function measureFailures(app: FastifyInstance): void {
  new Gauge({
    name: 'agent_panel_release_failures',
    help: 'The failures that browsers have reported of each release, across the site',
    labelNames: ['remote', 'hash', 'stage'],
    registers: [app.metrics],
    async collect() {
      const releases = await listReleases(app.db);
      this.reset();
      for (const { name: remote, hash, state, failures } of releases) {
        if (!failures && state !== 'live' && state !== 'trial') continue;
        this.set({ remote, hash, stage: 'load' }, failures?.loads ?? 0);
        this.set({ remote, hash, stage: 'render' }, failures?.renders ?? 0);
      }
    },
  });
}
