import {
  SelectQueryNode,
  SqliteDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  type SqliteDatabase,
} from 'kysely';

class RoutedConnection implements DatabaseConnection {
  /** The writer's connection, for the length of a transaction. */
  private held?: DatabaseConnection;

  constructor(
    private readonly reader: SqliteDriver,
    private readonly writer: SqliteDriver,
  ) {}

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.held) return this.held.executeQuery(query);
    const driver = SelectQueryNode.is(query.query) ? this.reader : this.writer;
    const connection = await driver.acquireConnection();
    return connection.executeQuery<Row>(query).finally(() => driver.releaseConnection());
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async begin(): Promise<void> {
    this.held = await this.writer.acquireConnection();
    await this.writer.beginTransaction(this.held);
  }

  async commit(): Promise<void> {
    if (this.held) await this.writer.commitTransaction(this.held);
  }

  async rollBack(): Promise<void> {
    if (!this.held) return;
    await this.writer.rollbackTransaction(this.held).catch((error: Error) => {
      // On a full disk SQLite has rolled back by itself, and this error would hide that one.
      if (!error.message.includes('no transaction is active')) throw error;
    });
  }

  async release(): Promise<void> {
    if (this.held) await this.writer.releaseConnection();
  }
}

/**
 * Kysely's own driver has one connection, so a transaction holds up every read. Here reads have a
 * connection of their own, and only writes wait their turn, without blocking the thread.
 */
export function readerAndWriterDriver(connect: () => SqliteDatabase): Driver {
  const writer = new SqliteDriver({ database: connect() });
  const reader = new SqliteDriver({ database: connect() });
  return {
    async init() {
      await writer.init();
      await reader.init();
    },
    acquireConnection: async () => new RoutedConnection(reader, writer),
    beginTransaction: (connection: RoutedConnection) => connection.begin(),
    commitTransaction: (connection: RoutedConnection) => connection.commit(),
    rollbackTransaction: (connection: RoutedConnection) => connection.rollBack(),
    releaseConnection: (connection: RoutedConnection) => connection.release(),
    async destroy() {
      await reader.destroy();
      await writer.destroy();
    },
  };
}
