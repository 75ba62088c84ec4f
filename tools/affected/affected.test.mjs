// Holds Nx's own answer to what a change affects, which one wide import or input can undo.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

const root = path.resolve(import.meta.dirname, '../..');
const APPS = readdirSync(path.join(root, 'apps'));

function affectedBy(file, ...flags) {
  assert.ok(existsSync(path.join(root, file)), `${file} has moved`);
  const args = ['nx', 'show', 'projects', '--affected', `--files=${file}`, '--json', ...flags];
  return JSON.parse(execFileSync('npx', args, { cwd: root, encoding: 'utf8' })).sort();
}

const appsAffectedBy = (...args) => affectedBy(...args).filter((name) => APPS.includes(name));

for (const [change, file, owner, most] of [
  ["a lead's schema", 'libs/validation/leads/src/index.ts', 'inquiries', 4],
  ['an import rule', 'libs/import-engine/src/index.ts', 'bulk-upload', 3],
])
  test(`${change} reaches at most ${most} apps`, (context) => {
    const apps = appsAffectedBy(file);
    context.diagnostic(apps.join(', '));
    assert.ok(apps.includes('api') && apps.includes(owner), 'It must reach those that run it');
    assert.ok(apps.length <= most, `It reaches ${apps.join(', ')}`);
  });

test('a benchmark reaches nothing else', () => {
  assert.deepEqual(affectedBy('tools/bench/search.mjs'), ['bench']);
});

test("an app's Cypress spec reaches only its suite", () => {
  assert.deepEqual(affectedBy('cypress/e2e/profile/profile.cy.ts'), ['profile-e2e']);
});

test("the build's tools rebuild every app, and Jest's none", () => {
  assert.deepEqual(appsAffectedBy('tools/webpack/config.cjs', '--with-target=build'), APPS);
  assert.deepEqual(appsAffectedBy('tools/jest/config.cjs', '--with-target=build'), []);
});

test('the API reaches every suite', () => {
  assert.deepEqual(
    affectedBy('apps/api/src/app.ts', '--with-target=journeys'),
    readdirSync(path.join(root, 'cypress/e2e')).map((app) => `${app}-e2e`),
  );
});

for (const target of ['lint', 'typecheck', 'test'])
  test(`a noun's file reaches the ${target} of the lib around it`, () => {
    const projects = affectedBy('libs/validation/leads/src/index.ts', `--with-target=${target}`);
    assert.ok(projects.includes('validation'));
  });
