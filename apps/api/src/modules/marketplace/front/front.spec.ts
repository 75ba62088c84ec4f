import sharp from 'sharp';
import { addSoldProject, succeed } from '../../../testing/test-deals';
import { fileForm, picture } from '../../../testing/test-files';
import { addMember } from '../../../testing/test-firms';
import { addProject, addPublicListing } from '../../../testing/test-listings';
import { setUpSite } from '../../../testing/test-site';

const site = setUpSite();

const VISITOR = { name: 'Mona', email: 'mona@example.com', phone: '050 123 4567', message: 'Soon' };
const OWNER = { ...VISITOR, purpose: 'sell', building: 'Marina Gate', beds: 2 };
const FRONT = {
  isShown: true,
  about: 'Since <2008>',
  phone: '04 200 0000',
  licence: '123',
  orn: '456',
};

const visit = (address) => site.call(null, `GET ${address}`);
const setFront = (firm, front) =>
  succeed(site, 'admin', `PUT /api/admin/agencies/${site.ids[firm]}/front`, front);
const leadOf = ({ body }) =>
  site.db.selectFrom('inquiries').selectAll().where('id', '=', body.id).executeTakeFirst();

beforeAll(async () => {
  await addMember(site, 'seller');
  await addMember(site, 'bookkeeper', { role: 'accountant' });
});

it("is nobody's site until an admin says whose, and only one firm's", async () => {
  expect((await visit('/api/public/firm')).body).toEqual({ firm: null });
  expect((await visit('/about')).status).toBe(404);
  expect((await site.call(null, 'POST /api/public/firm/owners', OWNER)).status).toBe(404);

  await setFront('agency2', FRONT);
  await setFront('agency', FRONT);
  expect((await visit('/api/public/firm')).body.firm).toMatchObject({
    name: 'Test agency',
    licence: '123',
    orn: '456',
  });
  const other = await succeed(site, 'admin', `GET /api/admin/agencies/${site.ids.agency2}/front`);
  expect(other).toMatchObject({ isShown: false, licence: '123' });
  expect((await visit('/about')).body).toContain('content="Since &#60;2008&#62;"');
  expect((await visit('/api/public/firm/team')).body.content).toEqual([
    { id: site.ids.seller, name: 'Test seller', profilePicture: null, brn: null },
  ]);
});

it("makes an owner's lead, and one unit for each home however often they ask", async () => {
  await setFront('agency', FRONT);
  const offer = (more) =>
    site.call(null, 'POST /api/public/firm/owners', { ...OWNER, utm_source: 'ig', ...more });
  const lead = await leadOf(await offer());
  expect(lead).toMatchObject({
    firmId: site.ids.agency,
    status: 'NEW',
    source: 'Instagram',
    message: 'Wants to sell: Marina Gate, 2BR\nSoon',
  });
  await offer();
  await offer({ beds: null });
  await offer({ beds: 0 });
  expect(
    await site.db
      .selectFrom('units')
      .select(['personId', 'building', 'beds'])
      .orderBy('id')
      .execute(),
  ).toEqual([2, 0].map((beds) => ({ personId: lead.personId, building: 'Marina Gate', beds })));
});

it("heads a listing's brochure with its own firm", async () => {
  await setFront('agency', FRONT);
  const firmOf = async (agent) =>
    (await visit(`/api/public/properties/${(await addPublicListing(site, {}, agent)).id}`)).body
      .firm;
  expect(await firmOf('seller')).toEqual({ name: 'Test agency', orn: '456', logoUrl: null });
  expect(await firmOf('agent')).toBeNull();
});

it("gives a project's lead to the site's firm, or else to whoever offers a unit", async () => {
  const id = await addProject(site);
  const ask = () => site.call(null, `POST /api/public/projects/${id}/enquiries`, VISITOR);
  await setFront('agency', FRONT);
  expect(await leadOf(await ask())).toMatchObject({
    firmId: site.ids.agency,
    aboutProjectId: id,
    propertyName: 'Test Quay',
  });

  await setFront('agency', { ...FRONT, isShown: false });
  expect((await visit(`/api/public/projects/${id}`)).body).toMatchObject({
    developerName: 'Test developer',
    takesInquiries: false,
  });
  expect((await ask()).status).toBe(409);

  const unit = await addPublicListing(site);
  await site.db.updateTable('listings').set({ projectId: id }).where('id', '=', unit.id).execute();
  expect(await leadOf(await ask())).toMatchObject({ agentId: site.ids.agent, firmId: null });
  expect((await visit(`/api/public/properties?projectId=${id}`)).body.content).toMatchObject([
    { id: unit.id },
  ]);
  expect((await visit('/sitemap.xml')).body).toContain(`/project/${id}<`);
});

it('has no page for a project that waits for review, or that a firm keeps', async () => {
  for (const columns of [
    { statusId: 8 },
    { keeperId: site.ids.agency, developerId: site.ids.agency },
  ]) {
    const id = await addProject(site, columns);
    expect((await visit(`/api/public/projects/${id}`)).status).toBe(404);
    expect((await visit(`/project/${id}`)).status).toBe(404);
    expect(
      (await site.call(null, `POST /api/public/projects/${id}/enquiries`, VISITOR)).status,
    ).toBe(404);
  }
});

it("shows the firm's own project only while it chooses to, and never its commission", async () => {
  await setFront('agency', FRONT);
  const paymentPlan = [{ name: 'Booking', percent: 100, months: 0, dueOn: null }];
  const project = await addSoldProject(site, { feePercent: 4.321, paymentPlan }, 'agency');
  const { id } = project;
  const page = { isShown: true, address: 'Creek', description: 'A <b>\n\nB', permitNumber: '71' };
  const save = (fields, firm = 'agency', projectId = id) =>
    site.call(firm, `PUT /api/agency/projects/${projectId}/page`, { ...page, ...fields });
  const status = async () => (await visit(`/api/public/projects/${id}`)).status;
  expect([project.hasPublicPage, await status()]).toEqual([false, 404]);
  expect((await save({ address: '' })).status).toBe(400);
  expect((await save({ version: 0 })).status).toBe(409);

  expect((await save()).body).toMatchObject({
    hasPublicPage: true,
    page: { ...page, amount: null },
  });
  const { body } = await visit(`/api/public/projects/${id}`);
  expect(body).toMatchObject({
    developerName: 'Quay Properties',
    description: '<p>A &lt;b&gt;</p><p>B</p>',
    buyersPlan: paymentPlan,
    permitNumber: '71',
  });
  expect(JSON.stringify([body, (await visit(`/project/${id}`)).body])).not.toMatch(
    /4\.321|On booking|"fee/,
  );
  const asked = await site.call(null, `POST /api/public/projects/${id}/enquiries`, VISITOR);
  expect(await leadOf(asked)).toMatchObject({ firmId: site.ids.agency, aboutProjectId: id });

  await save({ isShown: false });
  expect(await status()).toBe(404);
  await save();
  const sell = (isOnSale) =>
    succeed(site, 'agency', `PUT /api/agency/projects/${id}`, {
      ...project,
      version: undefined,
      isOnSale,
    });
  await sell(false);
  expect(await status()).toBe(404);
  await sell(true);
  expect(await status()).toBe(200);
  await setFront('agency2', FRONT);
  expect([await status(), (await save()).status]).toEqual([404, 403]);

  const developers = await addSoldProject(site, { projectId: await addProject(site) }, 'agency2');
  expect((await save({}, 'agency2', developers.id)).status).toBe(403);
});

it('previews a link with a JPEG, whatever was uploaded', async () => {
  const upload = fileForm(await picture().png().toBuffer(), 'a.png', 'image/png');
  const { url } = await succeed(site, 'agent', 'POST /api/upload/main', upload);
  await succeed(site, 'admin', 'PUT /api/admin/brand', { logoUrl: url, hasWatermark: true });
  const { id } = await addPublicListing(site, { mainImageURL: url });
  const [, marked] = /og:image" content="http:\/\/[^/]+(.*?)"/.exec(
    (await visit(`/property/${id}`)).body,
  );
  for (const address of [marked, `${url}?size=preview`]) {
    const { headers, bytes } = await visit(address);
    expect([headers['content-type'], (await sharp(bytes).metadata()).format]).toEqual([
      'image/jpeg',
      'jpeg',
    ]);
  }
});
