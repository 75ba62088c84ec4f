// The first promise: a program that follows a release's API keeps working.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { SERVER } from '../setup/run.mjs';
import { findApiBreaks } from './compare-apis.mjs';
import { readRecord, releases } from './records.mjs';

const document = JSON.parse(
  execFileSync(process.execPath, [SERVER, 'openapi'], { maxBuffer: Infinity }),
);

for (const release of releases()) {
  test(`the API takes and gives all that it did in ${release}`, () => {
    assert.deepEqual(findApiBreaks(readRecord(release, 'openapi'), document), []);
  });
}
