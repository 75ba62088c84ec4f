import { messageOf, type Message } from '@agent-panel/domain/core';
import * as z from 'zod';
import { readForms } from '../lead-forms/meta';
import { leadListsOf } from '../leads/lead-lists';
import { finderClient } from '../property-finder/finder-client';
import { timeIn } from '../times';
import { noteFailure, noteSuccess, type Activity } from './activities';
import { PortalFailure } from './call-portal';
import type { Connection, Site } from './connection-store';

/** Reads what the connection's work reads, and changes nothing at the portal. Returns the failure, or null. */
export async function testConnection(
  { db, settings }: Site,
  connection: Connection,
): Promise<Message | null> {
  async function check(activity: Activity, read: () => Promise<unknown>): Promise<Message | null> {
    try {
      await read();
      await noteSuccess(db, connection.id, activity);
      return null;
    } catch (error) {
      if (!(error instanceof PortalFailure)) throw error;
      await noteFailure(db, connection.id, activity, messageOf(error));
      return messageOf(error);
    }
  }

  const failure = await check('pull', async () =>
    connection.kind === 'meta'
      ? readForms(settings, connection)
      : leadListsOf(settings, connection)[0]?.(timeIn(), 1),
  );
  if (failure || !connection.publishes) return failure;
  return check('publish', async () => {
    for (const path of ['/users', '/listings'])
      await finderClient(settings, connection)({ path, query: { perPage: 1 } }, z.object({}));
  });
}
