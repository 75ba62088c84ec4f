import { addSoldProject } from '../../testing/test-deals';
import { addListing, LISTING } from '../../testing/test-listings';
import { setUpSite } from '../../testing/test-site';

const site = setUpSite();

const place = (label) => ({ label, latitude: 25, longitude: 55, highlightsType: { id: 1 } });
const PROJECT = {
  name: 'Quay',
  amount: 900_000,
  address: 'Creek',
  description: '<p>Towers.</p>',
  numOfFloors: 10,
  locationHighlights: [place('School')],
};

const create = (fields, options) =>
  site.call('developer', 'POST /api/project', { ...PROJECT, ...fields }, options);
const edit = ({ id, version }, fields) =>
  site.call('developer', `PUT /api/project/${id}`, { ...PROJECT, version, ...fields });
const decide = (action, { id, version }, reason?) =>
  site.call('admin', `PUT /api/project/${action}/${id}`, { version, reason });
const read = async (account, path) => (await site.call(account, `GET /api/${path}`)).body;

async function projectWithPublicListing() {
  const { body: project } = await decide('approve', (await create()).body);
  const { id } = await addListing(site, { projectIdOfThis: project.id });
  await site.call('developer', `PUT /api/property/developer/approve/${id}`);
  const { body: listing } = await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  return { project, listing };
}

it('hides a new project from agents until an admin approves it, whatever status is sent', async () => {
  const { body } = await create({
    listingStatus: { id: 1 },
    description: '<p>A<script>x</script>',
  });
  expect(body).toMatchObject({ reviewStatus: 'pending', description: '<p>A</p>' });
  expect((await site.call('agent', `GET /api/project/${body.id}`)).status).toBe(404);
  await decide('approve', body);
  expect((await read('agent', `project/${body.id}`)).name).toBe('Quay');
});

it.each([
  [{ name: ' ' }, 'Project Name is required.'],
  [{ description: '<script>x</script>' }, 'Description is required.'],
  [{ latitude: 25 }, 'Latitude and longitude must be given together.'],
  [
    { locationHighlights: Array(51).fill(place('Park')) },
    'A project can have at most 50 location highlights.',
  ],
])('refuses bad input %#', async (fields, message) => {
  expect((await create(fields)).body.errors).toMatchObject([{ message }]);
});

it('makes one project of a repeated request', async () => {
  const options = {
    headers: { authorization: `Bearer ${site.tokens.developer}`, 'idempotency-key': 'once' },
  };
  const [first, second] = [await create({}, options), await create({}, options)];
  expect([second.status, second.body.id]).toEqual([201, first.body.id]);
});

it('applies a decision only to the version that was seen, and tells a second reviewer', async () => {
  const { body: seen } = await create();
  const { body: edited } = await edit(seen, { name: 'Changed' });
  expect((await edit(seen, {})).status).toBe(409);
  expect((await decide('approve', seen)).status).toBe(409);
  expect((await decide('reject', edited, ' ')).status).toBe(400);
  const answers = await Promise.all([decide('approve', edited), decide('reject', edited, 'No')]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await decide('approve', edited)).body.message).toMatch(/already been/);
});

it('sends a rejected project back to the queue when it is edited', async () => {
  const { body: rejected } = await decide('reject', (await create()).body, 'No permit');
  expect(rejected).toMatchObject({ reviewStatus: 'rejected', rejectionReason: 'No permit' });
  expect((await edit(rejected, {})).body.reviewStatus).toBe('pending');
});

it('keeps the approved project in use while its edit waits, and after it is rejected', async () => {
  const { project, listing } = await projectWithPublicListing();
  const { body: edited } = await edit(project, { name: 'Draft', locationHighlights: [] });
  expect(edited).toMatchObject({ name: 'Draft', approved: { name: 'Quay' } });
  const { content } = await read('admin', 'project/submissions?status=pending');
  expect(content.map(({ id }) => id)).toContain(project.id);

  await addListing(site, { projectIdOfThis: project.id });
  await decide('reject', edited, 'Private reason');
  expect((await site.call('agent', 'PUT /api/property', listing)).body).toMatchObject({
    project: { name: 'Quay' },
    locationHighlights: [{ label: 'School' }],
  });
  expect(JSON.stringify(await read('agent', `project/${project.id}`))).not.toMatch(/Draft|Private/);
});

it('finds a project by either name, and as approved, while its edit waits or is rejected', async () => {
  const { body: project } = await decide('approve', (await create({ name: 'Oldname' })).body);
  const tabsFor = (search) =>
    Promise.all(
      ['approved', 'pending', 'rejected'].map(
        async (status) =>
          (await read('developer', `project/submissions?status=${status}&search=${search}`))
            .totalElements,
      ),
    );
  const { body: edited } = await edit(project, { name: 'Newname' });
  expect([await tabsFor('oldname'), await tabsFor('newname')]).toEqual([
    [1, 1, 0],
    [1, 1, 0],
  ]);
  await decide('reject', edited, 'No');
  expect(await tabsFor('newname')).toEqual([1, 0, 1]);
});

it('passes an approved edit on to its listings, which stay public', async () => {
  const { project, listing } = await projectWithPublicListing();
  const changes = { numOfFloors: 12, locationHighlights: [place('Park')] };
  await decide('approve', (await edit(project, changes)).body);
  expect(await read('agent', `property/${listing.id}`)).toMatchObject({
    numOfFloors: 12,
    locationHighlights: [{ label: 'Park' }],
    listingStatus: { id: 1 },
    version: listing.version + 1,
  });
});

it("lists no other developer's projects", async () => {
  await create();
  expect((await read('developer2', 'project/submissions')).content).toEqual([]);
});

it("gives agents the details from the developer's profile", async () => {
  const details = { firstName: 'A', lastName: 'B', city: 'Dubai', country: 'UAE' };
  await site.call('developer', 'PUT /api/profile', { ...details, contactNumber1: '04 200 0030' });
  const { content } = await read(
    'agent',
    `auth/accounts/get?roleId=3&search=id==${site.ids.developer}`,
  );
  expect(content[0].data).toMatchObject({ ...details, phone: '+971 4 200 0030' });
});

it("tells a reviewer how a project's edit differs from what was approved", async () => {
  const { body: approved } = await decide('approve', (await create({ numOfFloors: 10 })).body);
  expect(approved.changes).toEqual([]);
  await edit(approved, { numOfFloors: 12 });
  expect((await read('admin', `project/submissions/${approved.id}`)).changes).toMatchObject([
    { label: 'Floors', before: 10, after: 12 },
  ]);
});

const withdraw = (account, { id, version }, isWithdrawn) =>
  site.call(account, `PUT /api/project/withdrawal/${id}`, { version, isWithdrawn });

it('takes a withdrawn project off the site and out of the picker, and leaves its units', async () => {
  const { project, listing } = await projectWithPublicListing();
  const unit = { ...LISTING, projectIdOfThis: project.id };
  const isOffered = async () => [
    (await site.call(null, `GET /api/public/projects/${project.id}`)).status === 200,
    (await read(null, `public/properties/${listing.id}`)).hasProjectPage,
    (await read('agent', `project/search?search=id==${project.id}`)).totalElements === 1,
    (await site.call('agent', 'POST /api/property', unit)).status < 300,
    !(await read('agent', 'imports/projects')).find(({ id }) => id === project.id).isWithdrawn,
  ];

  const { body: withdrawn } = await withdraw('developer', project, true);
  expect(withdrawn.withdrawnBy).toBe('developer');
  expect(await isOffered()).toEqual([false, false, false, false, false]);
  const repriced = { ...unit, id: listing.id, amount: 5_000_000, keepLive: true };
  expect((await site.call('agent', 'PUT /api/property', repriced)).status).toBe(200);

  await withdraw('developer', withdrawn, false);
  expect(await isOffered()).toEqual([true, true, true, true, true]);
});

it('tells those who sell a project, once, that it was withdrawn', async () => {
  const { body: project } = await decide('approve', (await create()).body);
  for (const seller of ['agent', 'agency'])
    await addSoldProject(site, { projectId: project.id }, seller);
  const { body: withdrawn } = await withdraw('developer', project, true);
  await withdraw('admin', (await withdraw('admin', withdrawn, true)).body, false);
  const told = await site.db
    .selectFrom('notifications')
    .select('accountId')
    .where((eb) => eb.and({ kind: 'sold-project-withdraw', subjectId: project.id }))
    .execute();
  expect(told.map(({ accountId }) => accountId).sort()).toEqual(
    [site.ids.agent, site.ids.agency].sort(),
  );
});

it('lets only an admin put back what an admin withdrew, and tells the developer', async () => {
  const { body: pending } = await create();
  expect((await withdraw('admin', pending, true)).status).toBe(409);
  const { body: withdrawn } = await withdraw(
    'admin',
    (await decide('approve', pending)).body,
    true,
  );
  for (const isWithdrawn of [true, false])
    expect((await withdraw('developer', withdrawn, isWithdrawn)).status).toBe(403);

  const { body: edited } = await decide('approve', (await edit(withdrawn, { name: 'Pier' })).body);
  expect(edited.withdrawnBy).toBe('admin');
  expect((await withdraw('admin', edited, false)).body.withdrawnBy).toBeNull();
  const told = await site.db
    .selectFrom('notifications')
    .select('kind')
    .where('subjectId', '=', pending.id)
    .execute();
  expect(told).toEqual(
    expect.arrayContaining([{ kind: 'project-withdraw' }, { kind: 'project-put-back' }]),
  );
});
