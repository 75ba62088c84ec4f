import { readInvitations } from './read-invitations';

const one = { id: 7, status: 'PENDING', agency: { id: 2, name: 'Realty' } };

it.each([
  ['a page', { content: [one], totalPages: 3 }, 3],
  ['data', { data: [one] }, 1],
  ['a page inside data', { data: { content: [one], totalPages: 2 } }, 2],
  ['a bare array', [one], 1],
  ['a single object', one, 1],
])('reads %s', (_shape, answer, totalPages) => {
  expect(readInvitations(answer)).toMatchObject({ content: [one], totalPages });
});

it.each([[null], ['text'], [{}], [{ content: 'x' }], [[null]], [{ id: 1 }]])(
  'refuses %j',
  (answer) => {
    expect(readInvitations(answer)).toBeNull();
  },
);

it("reads an agency's other field names, and a cover given as a file name", () => {
  const agency = { logo: 'https://example.com/l.png', contactNumber: '04', coverImageURL: 'c.jpg' };
  expect(readInvitations({ ...one, agency }).content[0].agency).toMatchObject({
    profileImageURL: 'https://example.com/l.png',
    contactNumber1: '04',
    coverImageURL: '/api/media/c.jpg',
  });
});
