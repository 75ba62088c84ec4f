import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from 'cypress';
import sharp from 'sharp';
import { remotesOfSuite } from '../tools/e2e/chosen-remotes.mjs';
import { scriptKilobytes } from '../tools/e2e/script-bytes.mjs';
import { teamCheckout } from '../tools/e2e/team-checkout.mjs';
import { startTestSite } from '../tools/e2e/test-server.mjs';

/** A JPEG in base64, as a phone would store it for the given EXIF orientation. */
async function photo({ width = 900, height = 600, orientation = 1 }) {
  const picture = sharp({ create: { width, height, channels: 3, background: '#3b82a6' } });
  return (await picture.withMetadata({ orientation }).jpeg().toBuffer()).toString('base64');
}

/** How the pixels lie under each EXIF orientation: a clockwise turn, after a mirroring or not. */
const STORED_AS = [
  [0, false],
  [0, true],
  [180, false],
  [180, true],
  [270, true],
  [270, false],
  [90, true],
  [90, false],
];

/** A wide picture whose top left is red when it is upright, as a phone stores it with this orientation. */
async function heldPhoto(orientation) {
  const [angle, isMirrored] = STORED_AS[orientation - 1];
  const plain = (width, height, background) => ({
    create: { width, height, channels: 3, background },
  });
  const upright = await sharp(plain(3200, 800, 'blue'))
    .composite([{ input: plain(800, 200, 'red'), gravity: 'northwest' }])
    .jpeg()
    .toBuffer();
  const stored = sharp(upright).flop(isMirrored).rotate(angle).withMetadata({ orientation });
  return (await stored.jpeg().toBuffer()).toString('base64');
}

export default defineConfig({
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 20_000,
  requestTimeout: 20_000,
  scrollBehavior: 'center',
  keystrokeDelay: 0,
  // Cypress would otherwise strip the Content Security Policy that the product runs under.
  experimentalCspAllowList: ['default-src', 'script-src', 'form-action'],
  // The product has no frame-busting code for Cypress to look for in each script.
  modifyObstructiveCode: false,
  fixturesFolder: false,
  screenshotsFolder: 'tmp/cypress/screenshots',
  downloadsFolder: 'tmp/cypress/downloads',
  e2e: {
    supportFile: 'cypress/support/e2e.ts',
    async setupNodeEvents(on, config) {
      const site = await startTestSite();
      let taken;
      let checkout;
      const team = () => (checkout ??= teamCheckout(mkdtempSync(path.join(site.scratch, 'team-'))));
      on('after:run', async () => {
        await checkout?.close();
        await site.close();
      });
      // The page keeps its size and is drawn smaller, which saves a tenth of the time with no GPU.
      on('before:browser:launch', (_browser, launch) => ({
        ...launch,
        preferences: { ...launch.preferences, width: 640, height: 400 },
      }));
      on('task', {
        async takeFile(file) {
          // Cypress asks again when a journey visits another origin.
          if (file !== taken) {
            // Only the first lane to ask makes the folder.
            const mark = path.join(process.env.JOURNEYS_FOLDER, encodeURIComponent(file));
            if (!mkdirSync(mark, { recursive: true })) return false;
            await checkout?.close();
            [taken, checkout] = [file, undefined];
          }
          await site.reset(remotesOfSuite(file));
          return true;
        },
        startEmptySite: (admin) => site.startEmpty(admin).then(() => null),
        restartServer: () => site.restart().then(() => null),
        teamEdits: (change) => team().edit(change),
        upgradeServer: (remote) =>
          site.upgrade(path.join(team().folder, 'dist/apps', remote)).then(() => null),
        // With a token, the team has no setting of the site's but its address.
        teamRuns: ({ line, token }) =>
          team().run(
            line,
            token ? { SITE_URL: site.url, RELEASE_TOKEN: token } : { DATA_DIR: site.dataDir },
          ),
        teamDevelops: (options) => team().develop(options),
        photo,
        heldPhoto,
        scriptKilobytes,
        log(text) {
          console.log(`      ${text}`);
          return null;
        },
      });
      return { ...config, baseUrl: site.url };
    },
  },
});
