import { runDueJobs } from '../../platform/jobs/job-worker';
import { addDocument, pdf, succeed } from '../../testing/test-deals';
import { fileForm } from '../../testing/test-files';
import { addMember } from '../../testing/test-firms';
import { addListing, addPublicListing } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';
import { sweepDocuments } from './document-files';

const site = setUpSite();

const filesKept = async () => (await site.app.files.list('documents')).length;

afterEach(() => jest.restoreAllMocks());

it("opens a document, as it was sent, to the listing's agent and the firm's managers alone", async () => {
  await addMember(site, 'lister');
  for (const role of ['agent', 'coordinator', 'manager'])
    await addMember(site, `firm-${role}`, { role });
  const listing = await addPublicListing(site, {}, 'lister');
  const { id, name } = await addDocument(site, `property/${listing.id}`, {
    agent: 'lister',
    name: 'سند.html',
  });
  const open = (account) => site.call(account, `GET /api/documents/${id}`);

  expect(name).toBe('سند.pdf');
  expect(await open('lister')).toMatchObject({
    bytes: pdf(),
    headers: {
      'cache-control': 'no-store',
      'content-disposition': 'attachment',
      'content-type': 'application/pdf',
    },
  });
  const statuses = {};
  for (const account of [
    'firm-manager',
    'agency',
    'firm-coordinator',
    'firm-agent',
    'agency2',
    'admin',
    null,
  ])
    statuses[account] = (await open(account)).status;
  expect(statuses).toEqual({
    'firm-manager': 200,
    agency: 200,
    'firm-coordinator': 404,
    'firm-agent': 404,
    agency2: 404,
    admin: 403,
    null: 401,
  });
});

it.each([
  ['a web page named as a PDF', Buffer.from('<html><script>1</script></html>'), 415],
  ['an empty file', Buffer.alloc(0), 415],
  ['a file over 10 MB', Buffer.concat([pdf(), Buffer.alloc(10 * 2 ** 20)]), 413],
])('refuses %s, and keeps nothing', async (_, bytes, status) => {
  const [{ id }, before] = [await addListing(site), await filesKept()];
  const answer = await site.call(
    'agent',
    `POST /api/property/${id}/documents`,
    fileForm(bytes, 'deed.pdf', 'application/pdf'),
  );
  expect([answer.status, await filesKept()]).toEqual([status, before]);
});

it("removes the file of a deleted document at once, and a deleted listing's at the next sweep", async () => {
  const [{ id }, before] = [await addListing(site), await filesKept()];
  const first = await addDocument(site, `property/${id}`);
  await addDocument(site, `property/${id}`);

  await succeed(site, 'agent', `DELETE /api/documents/${first.id}`);
  await runDueJobs(site.app);
  expect(await filesKept()).toBe(before + 1);

  await succeed(site, 'agent', `DELETE /api/property/${id}`);
  await sweepDocuments.run(site.app, null);
  expect(await filesKept()).toBe(before + 1);
  // A file that is younger than an hour may be on its way to a row.
  jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 61 * 60_000);
  await sweepDocuments.run(site.app, null);
  expect(await filesKept()).toBe(before);
});
