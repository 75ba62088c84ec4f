// Loaded into the server with --require: appends each SELECT that it runs to the file in QUERY_LOG.
const { appendFileSync } = require('node:fs');
const Sqlite = require('better-sqlite3');

const statement = Object.getPrototypeOf(new Sqlite(':memory:').prepare('select 1'));
const { all } = statement;
statement.all = function (...parameters) {
  appendFileSync(process.env.QUERY_LOG, `${JSON.stringify({ sql: this.source, parameters })}\n`);
  return all.apply(this, parameters);
};
