import { incompatibilities } from './compatibility';

const SHELL = { contract: '1.4.0', react: '19.3.0' };

it.each([{ contract: '1.3.0' }, { contract: '1.4.5' }, { react: '19.9.0' }])(
  'runs a remote built against %j',
  (requires) => {
    expect(incompatibilities(requires, SHELL)).toEqual([]);
  },
);

it.each([
  [{ contract: '1.5.0' }, 'contract 1.5.0 is needed, and the shell has 1.4.0'],
  [{ contract: '1.2.0' }, 'contract 1.2.0 is too old: build the remote again'],
  [{ contract: '2.0.0' }, 'contract 2.0.0 is needed, and the shell has 1.4.0'],
  [{ react: '18.3.1' }, 'react 18.3.1 is needed, and the shell has 19.3.0'],
  [{ vue: '0.1.0' }, 'vue 0.1.0 is needed, and the shell has none'],
])('refuses a remote built against %j', (requires, reason) => {
  expect(incompatibilities(requires, SHELL)).toEqual([reason]);
});
