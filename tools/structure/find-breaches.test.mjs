import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findBreaches } from './find-breaches.mjs';

const CARS = ['modules/cars/table.ts', 'interface Tables { cars: CarsTable; }'];

const CASES = {
  'an entry file and an own table': [
    [
      ['modules/trips/a.ts', "import { a } from '../cars'; db.selectFrom('cars')"],
      ['modules/cars/a.ts', "db.insertInto('cars')"],
    ],
    [],
  ],
  "another module's inner file": [
    [['modules/trips/a.ts', "import { a } from '../cars/table';"]],
    ['modules/trips/a.ts imports modules/cars/table: enter modules/cars through its index.ts'],
  ],
  'a circle of types': [
    [
      ['modules/trips/a.ts', "import { a } from '../cars';"],
      ['modules/cars/a.ts', "import type { B } from '../trips';"],
    ],
    ['A circle: modules/trips > modules/cars > modules/trips'],
  ],
  'the platform reaching up': [
    [['platform/http/a.ts', "import { a } from '../../modules/cars';"]],
    ['platform/http/a.ts imports modules/cars: the platform knows no module'],
  ],
  'a module reaching up': [
    [['modules/cars/a.ts', "import { a } from '../../app';"]],
    ['modules/cars/a.ts imports app: a module imports only modules and the platform'],
  ],
  "writes to another's table": [
    [['demo/a.ts', "db.updateTable('cars'); sql`delete from cars`"]],
    Array(2).fill('demo/a.ts writes cars, which belongs to modules/cars'),
  ],
};

for (const [name, [sources, breaches]] of Object.entries(CASES))
  test(name, () => assert.deepEqual(findBreaches([CARS, ...sources]), breaches));
