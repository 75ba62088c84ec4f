import type { FailureReport, ReleaseRecord } from '@agent-panel/validation/core';
import type { FastifyInstance } from 'fastify';
import type { Db } from '../../platform/database/tables';
import { findComponent, findPlace } from './find-in-source';

/** Where a build failed for signed-in users. Every text comes from its source maps, and none from a browser. */
export interface ReleaseFaultsTable {
  name: string;
  hash: string;
  stage: FailureReport['stage'];
  /** `file:line`, or empty if it is not known. */
  place: string;
  /** Empty if it is not known. */
  component: string;
  count: number;
}

declare module '../../platform/database/tables' {
  interface Tables {
    releaseFaults: ReleaseFaultsTable;
  }
}

const MAX_LISTED = 5;

export async function recordFault(
  { db, files, log }: FastifyInstance,
  report: FailureReport,
): Promise<void> {
  const { name, hash, stage } = report;
  const [place = '', component = ''] = await Promise.all([
    findPlace(files, report, report.stack),
    findComponent(files, report, report.components),
  ]).catch((error: unknown) => {
    log.warn({ err: error, name, hash }, 'A source map could not be read');
    return [];
  });
  await db
    .insertInto('releaseFaults')
    .values({ name, hash, stage, place, component, count: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['name', 'hash', 'stage', 'place', 'component'])
        .doUpdateSet((eb) => ({ count: eb('releaseFaults.count', '+', 1) })),
    )
    .execute();
}

/** Resolves to a function from a build to its commonest faults. */
export async function readFaults(
  db: Db,
): Promise<(name: string, hash: string) => ReleaseRecord['faults']> {
  const rows = await db
    .selectFrom('releaseFaults')
    .selectAll()
    .where((eb) => eb('place', '!=', '').or('component', '!=', ''))
    .orderBy('count', 'desc')
    .orderBy('place')
    .execute();
  return (name, hash) =>
    rows
      .filter((row) => row.name === name && row.hash === hash)
      .slice(0, MAX_LISTED)
      .map(({ stage, place, component, count }) => ({
        stage,
        place: place || null,
        component: component || null,
        count,
      }));
}
