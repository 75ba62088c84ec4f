import { DummyDriver, Kysely, SqliteAdapter } from 'kysely';
import { WrittenLimitsCompiler } from './sqlite-compiler';

const db = new Kysely({
  dialect: {
    createDriver: () => new DummyDriver(),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new WrittenLimitsCompiler(),
  },
});

it.each([
  [25, 'limit 25 offset ?', [50]],
  ['1; drop table things', 'limit ? offset ?', ['1; drop table things', 50]],
])('compiles a limit of %p as "%s"', (limit, ending, parameters) => {
  expect(db.selectFrom('things').selectAll().limit(limit).offset(50).compile()).toMatchObject({
    sql: `select * from "things" ${ending}`,
    parameters,
  });
});
