import { dayBounds, lastWeeks } from './local-days';

it.each([
  ['Asia/Dubai', '2027-01-10T19:59Z', '2027-01-09T20:00', '2027-01-10T20:00'],
  ['Asia/Dubai', '2027-01-10T20:00Z', '2027-01-10T20:00', '2027-01-11T20:00'],
  ['America/Los_Angeles', '2027-01-10T03:00Z', '2027-01-09T08:00', '2027-01-10T08:00'],
  // The clocks go forward, so the day has 23 hours.
  ['Europe/London', '2027-03-28T12:00Z', '2027-03-28T00:00', '2027-03-28T23:00'],
])('in %s at %s, today runs from %s to %s UTC', (zone, now, today, tomorrow) => {
  expect(dayBounds(zone, new Date(now))).toEqual({
    today: `${today}:00.000Z`,
    tomorrow: `${tomorrow}:00.000Z`,
  });
});

it('begins the week on the Monday of the zone', () => {
  const sundayInUtc = new Date('2027-01-10T21:00Z');
  expect(lastWeeks(1, 'UTC', sundayInUtc)[0].monday).toBe('2027-01-04');
  expect(lastWeeks(2, 'Asia/Dubai', sundayInUtc)).toEqual([
    { monday: '2027-01-04', from: '2027-01-03T20:00:00.000Z', until: '2027-01-10T20:00:00.000Z' },
    { monday: '2027-01-11', from: '2027-01-10T20:00:00.000Z', until: '2027-01-17T20:00:00.000Z' },
  ]);
});
