import { dubaiDate, permitDaysLeft, permitProblem } from './permits';

it.each([
  ['2027-06-05T19:59:59Z', '2027-06-05', 0],
  ['2027-06-05T20:00:00Z', '2027-06-06', -1],
  ['2027-05-22T00:00:00Z', '2027-05-22', 14],
])('at %s it is %s in Dubai, and a permit to 5 June has %i days left', (time, date, days) => {
  const now = new Date(time);
  expect([dubaiDate(now), permitDaysLeft('2027-06-05', now)]).toEqual([date, days]);
});

it.each([
  [{}, 'missing'],
  [{ permitNumber: ' ', permitAuthority: 'RERA' }, 'missing'],
  [{ permitAuthority: 'EXEMPT' }, null],
  [{ permitNumber: '01' }, null],
  [{ permitNumber: '01', permitExpiry: '2027-06-05' }, null],
  [{ permitNumber: '01', permitExpiry: '2027-06-04', permitSharedWith: 3 }, 'expired'],
  [{ permitNumber: '01', permitSharedWith: 3 }, 'shared'],
])('finds the permit %j %s', (permit, problem) => {
  expect(permitProblem(permit, new Date('2027-06-05T08:00:00Z'))).toBe(problem);
});
