import { afterWorkingMinutes, nextTry } from './working-hours';

const dubai = (time) => new Date(`2027-06-${time}:00+04:00`);
// 4 June 2027 is a Friday.
const OFFICE = { days: [1, 2, 3, 4, 5], from: '09:00', until: '18:00' };

it.each([
  ['04T10:00', 30, OFFICE, '04T10:30'],
  ['04T02:00', 30, OFFICE, '04T09:30'],
  ['04T17:50', 30, OFFICE, '07T09:20'],
  ['05T12:00', 600, OFFICE, '08T10:00'],
  ['05T23:50', 30, null, '06T00:20'],
])('counts from %s %d working minutes', (start, minutes, hours, end) => {
  expect(afterWorkingMinutes(dubai(start), minutes, hours)).toEqual(dubai(end));
});

it.each([
  [['04T23:30'], null, '05T10:00'],
  [['04T11:00'], OFFICE, '07T09:00'],
  [['04T11:00', '05T10:00'], null, '07T10:00'],
  [['04T11:00', '05T10:00', '07T10:00'], null, '11T10:00'],
  [['04T11:00', '20T10:00'], null, '21T10:00'],
  [['04T11:00', '05T10:00', '07T10:00', '11T10:00'], null, null],
])('plans the try after %j', (tries, hours, next) => {
  expect(nextTry(tries.map(dubai), [1, 3, 7], hours)).toEqual(next && dubai(next));
});
