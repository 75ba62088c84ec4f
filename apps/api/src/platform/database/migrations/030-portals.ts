import { numberedTable, required, requiredReference, type Migration } from '../migration';

export const portals: Migration = async (db, isPostgres) => {
  const owned = (name: string) =>
    db.schema.createTable(name).addColumn('ownerId', 'integer', requiredReference('accounts.id'));
  const index = (name: string, table: string, columns: string[]) =>
    db.schema.createIndex(name).on(table).columns(columns);

  for (const column of ['portal', 'channel', 'quotedReference'])
    await db.schema.alterTable('inquiries').addColumn(column, 'text').execute();

  await owned('portalAccounts')
    .addColumn('hookId', 'text', (column) => column.notNull().unique())
    .addColumn('defaults', 'text', required)
    .addColumn('defaultsSince', 'text')
    .addPrimaryKeyConstraint('portalAccountsKey', ['ownerId'])
    .execute();

  await owned('portalFeeds')
    .addColumn('feed', 'text', required)
    .addColumn('token', 'text', (column) => column.notNull().unique())
    .addColumn('revision', 'integer', required)
    .addColumn('etag', 'text')
    .addColumn('changedAt', 'text')
    .addColumn('fetchedAt', 'text')
    .addPrimaryKeyConstraint('portalFeedsKey', ['ownerId', 'feed'])
    .execute();

  await owned('portalTicks')
    .addColumn('listingId', 'integer', required)
    .addColumn('portals', 'text', required)
    .addColumn('mayPublish', 'integer', required)
    .addColumn('seen', 'text', required)
    .addColumn('heldBy', 'text')
    .addPrimaryKeyConstraint('portalTicksKey', ['ownerId', 'listingId'])
    .execute();

  await owned('portalAdverts')
    .addColumn('feed', 'text', required)
    .addColumn('searchReference', 'text', required)
    .addColumn('listingId', 'integer', required)
    .addColumn('changedAt', 'text', required)
    .addColumn('removedAt', 'text')
    .addColumn('portals', 'text', required)
    .addColumn('advert', 'text', required)
    .addPrimaryKeyConstraint('portalAdvertsKey', ['ownerId', 'feed', 'searchReference'])
    .execute();
  await index('portalAdvertsByListing', 'portalAdverts', [
    'listingId',
    'ownerId',
    'feed',
  ]).execute();
  await index('portalAdvertsByRemoval', 'portalAdverts', [
    'ownerId',
    'removedAt',
    'feed',
  ]).execute();

  await numberedTable(db, 'portalConnections', isPostgres)
    .addColumn('ownerId', 'integer', requiredReference('accounts.id'))
    .addColumn('kind', 'text', required)
    .addColumn('sealedKeys', 'text', required)
    .addColumn('pulls', 'integer', required)
    .addColumn('publishes', 'integer', required)
    .addColumn('licence', 'text')
    .addColumn('pulledUpTo', 'text', required)
    .addColumn('pullCursor', 'text')
    .addColumn('subscribedUrl', 'text')
    .addUniqueConstraint('portalConnectionsByOwner', ['ownerId', 'kind'])
    .execute();

  await db.schema
    .createTable('portalActivities')
    .addColumn('connectionId', 'integer', (column) =>
      column.notNull().references('portalConnections.id').onDelete('cascade'),
    )
    .addColumn('activity', 'text', required)
    .addColumn('succeededAt', 'text')
    .addColumn('failure', 'text')
    .addColumn('failedAt', 'text')
    .addColumn('notBefore', 'text', required)
    .addColumn('claimedUntil', 'text', required)
    .addPrimaryKeyConstraint('portalActivitiesKey', ['connectionId', 'activity'])
    .execute();

  await owned('portalPublications')
    .addColumn('listingId', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('remoteId', 'text')
    .addColumn('reference', 'text')
    .addColumn('sentDigest', 'text')
    .addColumn('askedAt', 'text')
    .addColumn('confirmedAt', 'text')
    .addColumn('problem', 'text')
    .addColumn('dueAt', 'text', required)
    .addColumn('wakes', 'integer', required)
    .addPrimaryKeyConstraint('portalPublicationsKey', ['ownerId', 'listingId'])
    .execute();
  await index('portalPublicationsByDue', 'portalPublications', ['ownerId', 'dueAt']).execute();
  await index('portalPublicationsByRemote', 'portalPublications', ['remoteId']).execute();

  await owned('portalReceipts')
    .addColumn('key', 'text', required)
    .addColumn('awaitsDetails', 'integer')
    .addPrimaryKeyConstraint('portalReceiptsKey', ['ownerId', 'key'])
    .execute();
};
