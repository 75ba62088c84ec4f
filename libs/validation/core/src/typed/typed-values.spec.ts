import { inWords } from '@agent-panel/domain/core';
import { readTypedDate, readTypedNumber } from './typed-values';

it.each([
  ['money', 'Dhs 135,000', 135_000],
  ['money', 'AED 1,850,000', 1_850_000],
  ['money', '1,5M', 1_500_000],
  ['money', '1.250M', 1_250_000],
  ['money', '1.250.000', 1_250_000],
  ['money', '130k', 130_000],
  ['money', '١٣٠٠٠٠', 130_000],
  ['money', '1,250', 1250],
  ['money', '1250.', 1250],
  ['money', ' ', null],
  ['percent', '6,5', 6.5],
  ['percent', '٦٫٥٪', 6.5],
  ['area', '120 sqm', 1291.67],
  ['area', '1,012 sqft', 1012],
  ['count', '٩٠', 90],
  ['bedrooms', 'Studio', 0],
  ['coordinate', '25.080', 25.08],
])('reads the %s %j as %s', (kind, text, value) => {
  expect(readTypedNumber(text, kind)).toEqual({ value });
});

it.each([
  ['money', '540.000', 'This can mean 540 or 540000.'],
  ['area', '1.250', 'This can mean 1.25 or 1250.'],
  ['money', '$500,000', 'AED'],
  ['money', '8,000 / month', 'without its period'],
  ['money', '95,000 p.a.', 'without its period'],
  ['money', '1e999', 'too long'],
  ['count', 'Studio', 'Expected a whole number'],
  ['percent', '6-7', 'Expected a percentage'],
])('refuses the %s %j', (kind, text, fault) => {
  expect(inWords(readTypedNumber(text, kind).fault)).toContain(fault);
});

it.each([
  ['05 Sep 2027', '2027-09-05'],
  ['5/09/2027', '2027-09-05'],
  ['30-06-2027', '2027-06-30'],
  ['1/8/27', '2027-08-01'],
  ['9/25/2027', '2027-09-25'],
  ['٥ يونيو ٢٠٢٧', '2027-06-05'],
  ['', null],
])('reads the date %j as %s', (text, value) => {
  expect(readTypedDate(text)).toEqual({ value });
});

it.each(['31/02/2027', '2027', 'June 2027', 'soon'])('refuses the date %j', (text) => {
  expect(readTypedDate(text)).toHaveProperty('fault');
});
