import Sqlite from 'better-sqlite3';
import { keepingStatements } from './sqlite-statements';

it('names the cells of a kept statement, also once its table has gained a column', () => {
  const database = new Sqlite(':memory:').exec(
    "create table things (id, name); insert into things values (1, 'a')",
  );
  const read = keepingStatements(database).prepare('select * from things');
  expect(read.all([])).toEqual([{ id: 1, name: 'a' }]);
  database.exec('alter table things add column size default 3');
  expect(read.all([])).toEqual([{ id: 1, name: 'a', size: 3 }]);
});
