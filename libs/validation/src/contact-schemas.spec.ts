import { inquiryInput, leadDetails } from '@agent-panel/validation/leads';
import { profileInput } from '@agent-panel/validation/agents';

const PHONE_FIELDS = [
  inquiryInput.shape.phone,
  leadDetails.shape.phone,
  ...['mobile', 'whatsappNumber', 'contactNumber1', 'contactNumber2'].map(
    (name) => profileInput.shape[name],
  ),
];

it.each([
  ['447911123456', '+44 7911 123456'],
  ['\u202a44 7911 123456\u202c', '+44 7911 123456'],
  ['٤٤٧٩١١١٢٣٤٥٦', '+44 7911 123456'],
  ['919876543210', '+91 98765 43210'],
  ['971501234567', '+971 50 123 4567'],
  ['501234567', '+971 50 123 4567'],
  ['9876543210', undefined],
  ['07911123456', undefined],
  ['05012345678', undefined],
  ['4479111234567890', undefined],
])('every phone field reads %s as %s', (typed, read) => {
  for (const field of PHONE_FIELDS) expect(field.safeParse(typed).data).toBe(read);
});

it.each([
  ['webUrl', 'www.example.com', 'https://www.example.com'],
  ['webUrl', ' example.com/team?a=1 ', 'https://example.com/team?a=1'],
  ['webUrl', 'http://example.com', 'http://example.com'],
  ['webUrl', 'sara@example.com', undefined],
  ['webUrl', 'javascript:void(0)', undefined],
  ['webUrl', 'my site', undefined],
  ['instagramUrl', 'example.com/sara.homes', 'https://example.com/sara.homes'],
  ['instagramUrl', 'sara.homes', undefined],
])('a profile reads the %s %p as %s', (field, typed, read) => {
  expect(profileInput.safeParse({ [field]: typed }).data?.[field]).toBe(read);
});
