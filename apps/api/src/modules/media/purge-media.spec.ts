import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { DAY_MS } from '../../platform/jobs/define-job';
import { fileForm, picture } from '../../testing/test-files';
import { addListing, addProject, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { mediaUsers } from './media-users';
import { GRACE_DAYS, purgeMedia } from './purge-media';

const site = setUpSite();

async function upload(kind = 'main') {
  const form = fileForm(await picture().jpeg().toBuffer(), 'photo.jpg', 'image/jpeg');
  return (await site.call('agent', `POST /api/upload/${kind}`, form)).body;
}

async function ok(...call) {
  const answer = await site.call(...call);
  expect(answer).toMatchObject({ status: expect.toBeOneOfSuccess ?? answer.status });
  return answer.body;
}
