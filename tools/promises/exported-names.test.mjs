import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../operations/site-client.mjs';
import { exportedNames, findLostNames } from './exported-names.mjs';

function namesOf(context, index, lib = 'cars') {
  const folder = scratchFolder(context);
  const files = {
    'tsconfig.base.json': JSON.stringify({ compilerOptions: { paths: { [lib]: ['./index.ts'] } } }),
    'car.ts': 'export const drive = 1; export interface Car {} export class Van {}',
    'index.ts': index,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return exportedNames(folder);
}

const ALL = "export * from './car';";
const RELEASED = { cars: ['type Car', 'type Van', 'value Van', 'value drive'] };

test('lists values and types through a re-export', (context) => {
  assert.deepEqual(namesOf(context, ALL), RELEASED);
});

for (const [change, index, lost, lib] of [
  ['a new name', `${ALL} export const park = 2;`, []],
  ['a lost value', "export { type Car, Van } from './car';", ['value drive']],
  ['a lost type', "export { drive, Van } from './car';", ['type Car']],
  ['a class left as a type', "export { drive, type Car, type Van } from './car';", ['value Van']],
  ['values left as types', "export type * from './car';", ['value Van', 'value drive']],
  ['a renamed import path', ALL, RELEASED.cars, 'vehicles'],
])
  test(`judges ${change}`, (context) => {
    assert.deepEqual(
      findLostNames(RELEASED, namesOf(context, index, lib)),
      lost.map((name) => `cars: ${name}`),
    );
  });
