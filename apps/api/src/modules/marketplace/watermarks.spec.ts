import { thumbnailUrl } from '@agent-panel/domain/core';
import sharp from 'sharp';
import { fileForm } from '../../testing/test-files';
import { addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();
const brand = (body) => site.call('admin', 'PUT /api/admin/brand', body);

async function upload(background, width, height) {
  const bytes = await sharp({ create: { width, height, channels: 3, background } })
    .png()
    .toBuffer();
  return (await site.call('agent', 'POST /api/upload/main', fileForm(bytes, 'a.png', 'image/png')))
    .body.url;
}

/** How red the picture is at its middle and near its bottom right corner, from 0 to 10. */
async function redness(url) {
  const { data, info } = await sharp((await site.call(null, `GET ${url}`)).bytes)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = (share) =>
    data[
      (Math.floor(info.height * share) * info.width + Math.floor(info.width * share)) *
        info.channels
    ];
  return [0.5, 0.92].map((share) => Math.round(at(share) / 25.5));
}

it("gives visitors a listing's photos with the logo, and keeps the originals from them", async () => {
  const [photo, logoUrl] = [await upload('blue', 900, 600), await upload('red', 50, 50)];
  const { id } = await addPublicListing(site, {
    mainImageURL: photo,
    propertyMedia: [{ url: photo }],
  });
  expect((await brand({ hasWatermark: true })).body.errors).toMatchObject([
    { field: 'hasWatermark' },
  ]);
  await brand({ hasWatermark: true, logoUrl });

  for (const page of [
    '/api/public/properties',
    `/api/public/properties/${id}`,
    `/api/property/${id}`,
    `/property/${id}`,
  ]) {
    const text = String((await site.call(null, `GET ${page}`)).bytes);
    expect([page, text.includes(photo), text.includes(`/${id}/photos/`)]).toEqual([
      page,
      false,
      true,
    ]);
  }
  const { mainImageURL: marked } = (await site.call(null, `GET /api/public/properties/${id}`)).body;
  expect([
    await redness(marked),
    await redness(thumbnailUrl(marked)),
    await redness(photo),
  ]).toEqual([
    [0, 7],
    [0, 7],
    [0, 0],
  ]);
  expect((await site.call('agent', `GET /api/property/${id}`)).body.mainImageURL).toBe(photo);

  await site.call('agent', `PUT /api/property/availability/${id}`, { availability: 'withdrawn' });
  expect((await site.call(null, `GET ${marked}`)).status).toBe(404);
});
