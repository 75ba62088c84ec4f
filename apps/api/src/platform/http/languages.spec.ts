import { importForm } from '../../testing/test-imports';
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
