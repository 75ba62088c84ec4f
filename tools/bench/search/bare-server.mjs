// The yardstick: a Fastify route that runs the given statements for a page's rows and count, and does nothing else.
import Sqlite from 'better-sqlite3';
import Fastify from 'fastify';

const db = new Sqlite(process.argv[2]);
const [rows, count] = JSON.parse(process.argv[3]).map(({ sql, parameters }) =>
  db.prepare(sql).bind(...parameters),
);

const app = Fastify().get('/', async () => ({
  content: rows.all(),
  ...count.get(),
}));
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
