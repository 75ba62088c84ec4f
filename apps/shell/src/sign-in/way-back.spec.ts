import { wayBack } from './way-back';

it.each([
  ['/dashboard', 'profile', true, '/agentSignin', undefined],
  ['/dashboard', 'admin-reviewed', true, '/agentSignin', 'Agent ID not found.'],
  ['/dashboard', 'developer-reviewed', true, '/agentSignin', 'Agent ID not found.'],
  ['/dashboard', 'agency', true, '/signin', 'Unable to retrieve agent information.'],
  ['/dashboard', 'agency', false, '/agentSignin', undefined],
  ['/desk', 'agency', true, '/signin', undefined],
])('from %s, section %s, signed in before: %s', (pathname, section, wasSignedIn, path, words) => {
  expect(wayBack({ pathname, search: `?section=${section}` }, wasSignedIn)).toEqual({
    path,
    notice: words && `${words} Please log in again.`,
  });
});
