import assert from 'node:assert/strict';
import { test } from 'node:test';
import { faultsByFile } from './faults-by-file.mjs';

const lane = (...tests) => ({
  tests: tests.map(([file, state]) => ({ title: [file, 'works'], state })),
});
const faultsOf = (...lanes) => faultsByFile(['a', 'b'], lanes).map(({ faults }) => faults);

test('a file passes in the lane that took it', () => {
  assert.deepEqual(
    faultsOf(lane(['a', 'passed'], ['b', 'pending']), lane(['a', 'pending'], ['b', 'passed'])),
    [[], []],
  );
});

test('a failed or skipped test fails its own file alone', () => {
  for (const state of ['failed', 'pending', 'skipped'])
    assert.deepEqual(faultsOf(lane(['a', 'passed'], ['a', state], ['b', 'passed'])), [
      [`a works: ${state}`],
      [],
    ]);
});

test('a file fails if no lane took it, or it has no test', () => {
  assert.deepEqual(faultsOf(lane(['a', 'pending']), lane(['a', 'pending'])), [
    ['a: no test ran'],
    ['b: no test ran'],
  ]);
});

test('every file fails with a lane that stopped, crashed or could not load', () => {
  const good = lane(['a', 'passed'], ['b', 'passed']);
  for (const bad of [undefined, { error: 'Crashed', tests: [] }, lane(['Uncaught', 'failed'])])
    assert.deepEqual(
      faultsOf(good, bad).map(({ length }) => length),
      [1, 1],
    );
});
