import { availabilityAfter, leadStatusAfter } from './deal-stages';

it.each([
  [null, 'offer', 'available', {}, 'available'],
  ['offer', 'agreed', 'available', {}, 'under-offer'],
  ['contract', 'won', 'under-offer', {}, 'sold'],
  ['offer', 'won', 'available', { isRental: true }, 'rented'],
  ['agreed', 'lost', 'under-offer', {}, 'available'],
  ['agreed', null, 'under-offer', {}, 'available'],
  ['agreed', 'lost', 'under-offer', { isHeldByAnother: true }, 'under-offer'],
  ['offer', 'lost', 'under-offer', {}, 'under-offer'],
  ['agreed', 'lost', 'sold', {}, 'sold'],
  ['offer', 'agreed', 'sold', {}, 'sold'],
  ['won', 'contract', 'sold', {}, 'under-offer'],
  ['won', 'lost', 'rented', {}, 'available'],
  ['offer', 'agreed', 'withdrawn', {}, 'withdrawn'],
  ['contract', 'won', 'withdrawn', {}, 'withdrawn'],
])('from %s to %s, a listing that is %s %j becomes %s', (from, to, availability, more, after) => {
  const listing = { availability, isRental: false, isHeldByAnother: false, ...more };
  expect(availabilityAfter({ from, to }, listing)).toBe(after);
});

it.each([
  ['offer', [], false, 'IN_PROGRESS'],
  ['won', ['lost'], false, 'RESOLVED'],
  ['won', ['agreed'], false, 'IN_PROGRESS'],
  ['lost', [], false, 'CLOSED'],
  ['lost', [], true, 'IN_PROGRESS'],
  ['lost', ['won'], false, 'RESOLVED'],
])('at %s beside %j, still looking %s, the lead is %s', (to, others, isStillLooking, status) => {
  expect(leadStatusAfter(to, others, isStillLooking)).toBe(status);
});
