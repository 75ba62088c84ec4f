import { fromMap, toMap } from './projection';

it('gives back the place that it was given, to six decimals', () => {
  expect(fromMap(toMap({ latitude: 25.08051234, longitude: 55.1403 }))).toEqual({
    latitude: 25.080512,
    longitude: 55.1403,
  });
});

it('brings a click on a repeated copy of the world back into range', () => {
  expect(fromMap(toMap({ latitude: 25, longitude: 55 + 360 })).longitude).toBe(55);
});
