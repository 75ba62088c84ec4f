import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findForeignWrites } from './find-foreign-writes.mjs';

const CARS = ['modules/cars/table.ts', 'interface Tables { cars: CarsTable; }'];

const CASES = {
  "a read of another's table, and a write to its own": [
    [
      ['modules/trips/a.ts', "db.selectFrom('cars')"],
      ['modules/cars/a.ts', "db.insertInto('cars')"],
    ],
    [],
  ],
  "writes to another's table": [
    [['demo/a.ts', "db.updateTable('cars'); sql`delete from cars`"]],
    Array(2).fill('demo/a.ts writes cars, which belongs to modules/cars'),
  ],
};

for (const [name, [sources, breaches]] of Object.entries(CASES))
  test(name, () => assert.deepEqual(findForeignWrites([CARS, ...sources]), breaches));
