// Holds what a change selects, which one wide import or input can undo.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { select } from './select.mjs';

const root = path.resolve(import.meta.dirname, '../..');
const APPS = readdirSync(path.join(root, 'apps')).filter((app) =>
  existsSync(path.join(root, 'apps', app, 'project.json')),
);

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

const SUITES = readdirSync(path.join(root, 'cypress/e2e'));
const MODULES = 'apps/api/src/modules';

// The fourth kind of change, a new remote, is made and checked in tools/operations/new-remote.test.mjs.
const CHANGES = {
  'a label': {
    files: ['apps/inquiries/src/inquiries-view.tsx', 'apps/inquiries/src/locales/ar.json'],
    builds: ['inquiries'],
    suites: ['across', 'inquiries'],
    releases: ['inquiries'],
  },
  "a label in a remote that another's suite starts": {
    files: ['apps/listings/src/locales/ar.json'],
    builds: ['listings'],
    suites: ['across', 'listings'],
    releases: ['listings'],
  },
  "a deal's field": {
    files: ['libs/validation/deals/src/index.ts'],
    // That lib also has an owner's fields, which the import reads.
    builds: ['api', 'bulk-upload', 'deals', 'inquiries'],
    suites: ['across', 'bulk-upload', 'deals', 'inquiries'],
    releases: ['bulk-upload', 'deals', 'inquiries'],
  },
  'a server module, with a migration': {
    files: [
      `${MODULES}/faqs/index.ts`,
      `${MODULES}/index.ts`,
      'apps/api/src/platform/database/migrations/index.ts',
    ],
    builds: ['api'],
    suites: ['projects-faqs'],
    releases: [],
  },
  "the server's platform": {
    files: ['apps/api/src/platform/http/routes.ts'],
    builds: ['api'],
    suites: SUITES,
    releases: [],
  },
  "Cypress's set-up": {
    files: ['cypress/support/e2e.ts'],
    builds: [],
    suites: SUITES,
    releases: [],
  },
  'a page of the manual': { files: ['docs/api.md'], builds: [], suites: [], releases: [] },
};

for (const [change, { files, ...wanted }] of Object.entries(CHANGES))
  test(`${change} selects only its builds, suites and releases`, async () => {
    for (const file of files) assert.ok(existsSync(path.join(root, file)), `${file} has moved`);
    const { builds, suites, releases, projects } = await select(files);
    const names = suites.map((suite) => suite.replace(/-e2e$/, ''));
    assert.deepEqual({ builds, suites: names, releases }, wanted);
    assert.equal(projects.includes('api'), builds.includes('api'), "the API's tests");
  });

test('a suite starts its own app alone, unless it has a reason', () => {
  const OTHERS = {
    across: ['tag:app:remote'],
    // It has only slots, which that remote shows.
    'projects-faqs': ['listings'],
    // It needs some remote to load.
    shell: ['invitations'],
  };
  for (const suite of SUITES) {
    const project = JSON.parse(readFileSync(path.join(root, 'cypress/e2e', suite, 'project.json')));
    const others = project.implicitDependencies.filter(
      (app) => !['api', 'shell', suite].includes(app),
    );
    assert.deepEqual(others, OTHERS[suite] ?? [], `${suite}: a journey across apps goes in across`);
  }
});

for (const target of ['lint', 'typecheck', 'test'])
  test(`a noun's file reaches the ${target} of the lib around it`, () => {
    const projects = affectedBy('libs/validation/leads/src/index.ts', `--with-target=${target}`);
    assert.ok(projects.includes('validation'));
  });
