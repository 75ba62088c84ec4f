import { importForm } from '../../testing/test-imports';
import { addListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');
const inLanguage = (language) => ({ headers: { 'accept-language': language } });

test.each([
  ['ar', 'لم يُعثر على العقار'],
  ['ar-AE,ar;q=0.9,en;q=0.8', 'لم يُعثر على العقار'],
  ['en-GB,ar;q=0.5', 'Property not found'],
  ['fr', 'Property not found'],
  ['*', 'Property not found'],
  ['', 'Property not found'],
  [';;q=,', 'Property not found'],
])('Accept-Language: %s', async (language, message) => {
  const { body } = await site.call(
    'agent',
    'GET /api/property/99',
    undefined,
    inLanguage(language),
  );
  expect(plain(body.message)).toBe(message);
});

test("a field's refusal is translated, and keeps its field's name", async () => {
  const { body } = await site.call('agent', 'PUT /api/profile', { firstName: 5 }, inLanguage('ar'));
  expect(body.errors.map(({ field, message }) => [field, plain(message)])).toEqual([
    ['firstName', 'يجب أن تكون قيمة الاسم الأول نصًا.'],
  ]);
});

test("an import's receipt and its refusal are translated sentence by sentence", async () => {
  const send = async (fields) => {
    const form = importForm([{ name: 'One' }, { name: 'Two' }, { amount: 'Floors' }], fields);
    const { body } = await site.call(
      'agent',
      'POST /api/property/upload-csv',
      form,
      inLanguage('ar'),
    );
    return plain(body.message);
  };
  expect(await send({})).toBe(
    'لم يُستورد شيء: في الملف مشكلة واحدة. الصف 4, amount "Floors": المتوقع سعر بالدرهم، مثل 1,250,000 أو 1.2M.',
  );
  expect(await send({ skipFaultyRows: 'true' })).toBe(
    'تم استيراد 2 من العقارات والإرسال للمراجعة. استُبعد صف واحد فيه مشكلات.',
  );
});

test('a failure has the same code in every language', async () => {
  const { id } = await addListing(site);
  const calls = [
    [null, 'GET /api/profile'],
    [null, 'GET /api/nothing'],
    [null, 'POST /api/auth/signin', { email: 'agent@example.com', password: 'wrong' }],
    ['agent', 'POST /api/property', {}],
    ['agent', 'PUT /api/property', { ...LISTING, id, version: 9 }],
    ['agent', 'POST /api/property/upload-csv', importForm([{ amount: 'Floors' }])],
  ];
  for (const language of ['en', 'ar']) {
    const codes = [];
    for (const [account, route, body] of calls)
      codes.push((await site.call(account, route, body, inLanguage(language))).body.code);
    expect(codes).toEqual([
      'not-signed-in',
      'not-found',
      'wrong-credentials',
      'invalid-request',
      'stale-version',
      'file-has-faults',
    ]);
  }
});
