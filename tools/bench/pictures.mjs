// The server's memory, health and sign-ins under the heaviest uploads.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { AGENT, childrenOf, client, fileForm } from '../operations/site-client.mjs';
import { demoData } from './rig/demo-data.mjs';
import { megabytes, report, timed } from './rig/figures.mjs';
import { openSite, watch, watchHealth } from './rig/sites.mjs';

/** Noise, enlarged, which compresses about as a photo does. */
const blotches = (width, height) =>
  sharp(randomBytes(300 * 200 * 3), { raw: { width: 300, height: 200, channels: 3 } }).resize(
    width,
    height,
    { fit: 'fill' },
  );

const flat = (width, height, channels = 3) =>
  sharp({ create: { width, height, channels, background: '#3b82a6' }, limitInputPixels: false });

function animation(width, height, frames) {
  const pixels = Buffer.concat(
    Array.from({ length: frames }, (_, frame) => Buffer.alloc(width * height, frame * 37)),
  );
  const raw = { width, height: height * frames, channels: 1, pageHeight: height };
  return sharp(pixels, { raw }).gif({ effort: 1 }).toBuffer();
}

const photo = await blotches(6000, 4000).jpeg({ progressive: true }).toBuffer();
const giant = await flat(11_600, 8700).jpeg({ progressive: true }).toBuffer();
const gif = await animation(640, 360, 300);
const atTheLimits = [
  await flat(6000, 4100).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
  await flat(12_000, 10_000).jpeg().toBuffer(),
  await flat(16_000, 7400, 4).png().toBuffer(),
  await flat(6000, 6000, 4).webp({ lossless: true, effort: 0 }).toBuffer(),
  await animation(1920, 1080, 33),
];
const copies = (count, bytes) => Array(count).fill(bytes);

const CASES = {
  'Twenty progressive photos of 24 megapixels': [copies(20, photo), 200],
  'One of 101 megapixels, refused': [[giant], 400, { most: 1000 }],
  'Four GIFs of 300 frames': [copies(4, gif), 200],
  'Two of each format at its limit': [[...atTheLimits, ...atTheLimits, gif, photo], 200],
};

/** The two peaks added up, though they need not come at once. */
const peakWithEncoder = (pid) =>
  [pid, ...childrenOf(pid)].reduce((sum, each) => sum + megabytes(each, 'VmHWM'), 0);

const small = await blotches(1200, 800).jpeg().toBuffer();
const figures = [];
for (const [name, [files, status, target]] of Object.entries(CASES)) {
  const site = await openSite(await demoData());
  const signIn = () =>
    client(site.url)('POST /api/auth/signin', { ...AGENT, email: 'agent2@example.com' });
  const asOther = client(site.url, (await signIn()).body.token);
  const upload = (call, bytes) => call('POST /api/upload/media', fileForm(bytes, 'picture'));
  const [health, signIns] = [watchHealth(site), watch(signIn, 500)];
  const photos = watch(() => upload(asOther, small), 1000);

  const ms = await timed(async () => {
    for (const answer of await Promise.all(files.map((bytes) => upload(site.call, bytes))))
      assert.equal(answer.status, status, answer.body.message);
  });
  figures.push(
    [`${name}, ms`, ms, target],
    [`${name}: peak memory, MB`, peakWithEncoder(site.pid), { most: 600 }],
    [`${name}: slowest health, ms`, await health(), { most: 250 }],
    [`${name}: slowest sign-in, ms`, await signIns(), { most: 1000 }],
    [`${name}: another agent's slowest photo, ms`, await photos(), { most: 5000 }],
  );
  await site.close();
}
report('Uploads, all sent at once', figures);
