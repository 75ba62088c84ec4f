import { framesIn } from './stack-frames';

const ENTRY = '/remotes/leads/1/remote-entry.js';
const FOLDER = 'http://localhost/remotes/leads/1';

it.each([
  [
    'Chrome',
    `TypeError: No such client: Mona, 050 123 4567
    at t (${FOLDER}/7.abc.js:1:250)
    at http://localhost/static/main.js:2:9
    at ${FOLDER}/remote-entry.js?attempt=1:3:40`,
  ],
  [
    'Firefox and Safari',
    `t@${FOLDER}/7.abc.js:1:250
e@http://localhost/remotes/deals/1/7.abc.js:2:9
@${FOLDER}/remote-entry.js?attempt=1:3:40`,
  ],
])("takes only the places in the release's own scripts from a stack of %s", (_browser, stack) => {
  expect(framesIn(ENTRY, stack)).toEqual([
    { file: '7.abc.js', line: 1, column: 250 },
    { file: 'remote-entry.js', line: 3, column: 40 },
  ]);
});
