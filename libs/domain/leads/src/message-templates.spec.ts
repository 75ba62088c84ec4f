import { fillTemplate } from './message-templates';

it.each([
  ['Hello {client}\nSee {link}\nBye', { client: 'Sam' }, 'Hello Sam\nBye'],
  ['{client}, at {time}\nBye', { client: 'Sam', time: null }, null],
  ['Hello {client}', { client: '$& {link}', link: 'x' }, 'Hello $& {link}'],
])('fills %j', (text, values, filled) => {
  expect(fillTemplate(text, values)).toBe(filled);
});
