import { hideClient } from './hide-person';

const phone = '+971 50 123 4567';

it.each([
  ['Sara Al-Hashimi', 'Sara found it dark', '… found it dark'],
  ['Sara Al-Hashimi', "Mrs HASHIMI's husband liked it", "Mrs …'s husband liked it"],
  ['Søren Yıldız', 'Soren and Mrs Yildiz came', '… and Mrs … came'],
  ['Zoë Reed', 'zoe agreed', '… agreed'],
  ['أحمد علي', 'لم تعجب الشقة احمد ولأحمد رأي', 'لم تعجب الشقة … … رأي'],
  ['Sam', 'Ring ٠٥٠ ١٢٣ ٤٥٦٧ or sam.r@example.com', 'Ring … or …'],
  [
    'Sam the Buyer',
    'The buyer finds 1,850,000 the same as before',
    'The buyer finds 1,850,000 the same as before',
  ],
])('hides %s in "%s"', (name, text, shown) => {
  expect(hideClient(text, { names: [name], addresses: [phone] })).toBe(shown);
});
