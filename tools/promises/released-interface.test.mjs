// The first promise: what was released only gains things.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { root, SERVER } from '../setup/run.mjs';
import { findApiBreaks } from './compare-apis.mjs';
import { exportedNames, findLostNames } from './exported-names.mjs';
import { readRecord, releases } from './records.mjs';

const document = JSON.parse(
  execFileSync(process.execPath, [SERVER, 'openapi'], { maxBuffer: Infinity }),
);
const names = exportedNames(root);

for (const release of releases()) {
  test(`the API takes and gives all that it did in ${release}`, () => {
    assert.deepEqual(findApiBreaks(readRecord(release, 'openapi'), document), []);
  });

  test(`the libs export all that they did in ${release}`, () => {
    assert.deepEqual(findLostNames(readRecord(release, 'exports'), names), []);
  });
}
