import sharp from 'sharp';
import { fileForm, picture } from '../../testing/test-files';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const upload = (bytes, kind = 'main', name = 'photo.jpg') =>
  site.call('agent', `POST /api/upload/${kind}`, fileForm(bytes, name, 'image/jpeg'));
const MP4 = Buffer.concat([
  Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom', 'latin1'),
  Buffer.alloc(200),
]);

it('turns a phone photo upright, drops its position and makes a thumbnail', async () => {
  const photo = await picture(1500, 1000)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '25/1 4/1 0/1' } })
    .jpeg()
    .toBuffer();
  const { body } = await upload(photo, 'main', 'صورة.jpg');
  expect(body).toMatchObject({ name: 'صورة.jpg', type: 'image/jpeg' });

  const full = await site.call(null, `GET ${body.url}`);
  expect(full.headers['cache-control']).toContain('immutable');
  expect(full.headers['cross-origin-resource-policy']).toBe('cross-origin');
  const { width, height, exif } = await sharp(full.bytes).metadata();
  expect({ width, height, exif }).toEqual({ width: 1000, height: 1500, exif: undefined });
  expect(
    await sharp((await site.call(null, `GET ${body.url}?size=thumbnail`)).bytes).metadata(),
  ).toMatchObject({ height: 640, format: 'webp' });
});

it.each(['png', 'gif', 'webp'])(
  'stores a %s by its bytes, whatever its name says',
  async (format) => {
    const { body } = await upload(await picture().toFormat(format).toBuffer());
    expect(body.type).toBe(`image/${format}`);
    expect((await sharp((await site.call(null, `GET ${body.url}`)).bytes).metadata()).format).toBe(
      format,
    );
  },
);

it('takes a video as media alone, and serves it in ranges', async () => {
  expect((await upload(MP4, 'main')).status).toBe(415);
  const { body } = await upload(MP4, 'media');
  expect(
    (await site.call(null, `GET ${body.url}`, undefined, { headers: { range: 'bytes=0-9' } }))
      .status,
  ).toBe(206);
});

it('drops where a video was taken, and moves none of its frames', async () => {
  function box(name, ...parts) {
    const bytes = Buffer.concat([`size${name}`, ...parts].map((part) => Buffer.from(part)));
    bytes.writeUInt32BE(bytes.length);
    return bytes;
  }
  const XMP = Buffer.from('be7acfcb97a942e89c71999491e3afac', 'hex');
  const film = (note) =>
    Buffer.concat([
      MP4.subarray(0, 24),
      box('mdat', 'frames that spell udta'),
      box(
        'moov',
        box('trak', box('uuid', 'a tour in 360 degrees'), note('udta', '+25.0800+055.1400/')),
        note('udta', box('loci', '+25.0800+055.1400/')),
        note('meta', 'com.apple.quicktime.location.ISO6709'),
      ),
      note('uuid', Buffer.concat([XMP, Buffer.from('exif:GPSLatitude')])),
    ]);

  const { body } = await upload(film(box), 'media');
  expect((await site.call(null, `GET ${body.url}`)).bytes).toEqual(
    film((_name, content) => box('free', Buffer.alloc(content.length))),
  );
});

it.each([
  [
    'a script named .jpg',
    () => Buffer.from('<script>alert(1)</script>'),
    415,
    'Please upload only JPG, PNG, GIF, or WebP files',
  ],
  [
    'an SVG',
    () => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    415,
    'Please upload only JPG, PNG, GIF, or WebP files',
  ],
  ['an empty file', () => Buffer.alloc(0), 400, 'File cannot be empty'],
  [
    'a file one byte over 5 MB',
    () => Buffer.alloc(5 * 1024 * 1024 + 1),
    413,
    'File size should not exceed 5MB',
  ],
  [
    'a JPEG that is cut short',
    async () => (await picture().jpeg().toBuffer()).subarray(0, 100),
    400,
    'The image is damaged, and cannot be read.',
  ],
])('refuses %s', async (_what, bytes, status, message) => {
  expect(await upload(await bytes())).toMatchObject({
    status,
    body: { message, errors: [{ field: 'file' }] },
  });
});

it('takes a picture of exactly 5 MB', async () => {
  expect(
    (await upload(Buffer.concat([await picture().jpeg().toBuffer()], 5 * 1024 * 1024))).status,
  ).toBe(200);
});

it('serves nothing but uploads', async () => {
  expect((await site.call(null, 'GET /api/media/missing.jpg')).status).toBe(404);
  expect((await site.call(null, 'GET /api/media/..%2Fagent-panel.sqlite')).status).toBe(400);
});

it("gives an account's repeated file its first URL, on request", async () => {
  const [photo, other] = await Promise.all([31, 32].map((side) => picture(side).jpeg().toBuffer()));
  const send = async (bytes, account = 'agent', query = '?reuse=true') =>
    (await site.call(account, `POST /api/upload/media${query}`, fileForm(bytes, 'a.jpg'))).body.url;

  const [url, atOnce] = await Promise.all([send(photo), send(photo)]);
  expect([atOnce, await send(photo)]).toEqual([url, url]);
  expect((await site.call(null, `GET ${url}`)).status).toBe(200);
  const others = [await send(other), await send(photo, 'agent2'), await send(photo, 'agent', '')];
  expect(new Set([url, ...others]).size).toBe(4);
});
