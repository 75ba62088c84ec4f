// A client written for the original panel makes these calls, to the letter. It only adds its token.
import { addClientReview } from '../modules/client-reviews/client-review-store';
import { fileForm, picture } from '../testing/test-files';
import { importRows } from '../testing/test-imports';
import { addInquiry } from '../testing/test-inquiries';
import { setUpSite } from '../testing/test-site';

const site = setUpSite();

async function call(account, route, body?) {
  const answer = await site.call(account, route, body);
  expect([route, answer.status < 300 || answer.body]).toEqual([route, true]);
  return answer.body;
}

it('lists and answers enquiries', async () => {
  const id = await addInquiry(site);
  expect(
    await call('agent', `PATCH /api/enquiries/${id}`, { status: 'IN_PROGRESS' }),
  ).toMatchObject({
    id,
    status: 'IN_PROGRESS',
  });
  await call('agent', `PATCH /api/enquiries/note/${id}`, { note: 'Called' });
  for (const path of ['', `/agent/${site.ids.agent}`])
    expect(await call('agent', `GET /api/enquiries${path}`)).toMatchObject([
      { id, note: 'Called' },
    ]);
  for (const role of ['agency', 'developer'])
    expect(await call(role, `GET /api/enquiries/${role}/${site.ids[role]}`)).toEqual([]);
});

it('reads reviews and their authors', async () => {
  for (const rating of [4, 5])
    await addClientReview(site.db, {
      agentId: site.ids.agent,
      rating,
      review: 'Good.',
      status: 'APPROVED',
    });
  const approved = `GET /api/auth/common/reviews?search=accLoginId==${site.ids.agent};status==APPROVED`;
  expect(await call('agent', `${approved}&page=0&size=100`)).toMatchObject({
    totalPages: 1,
    totalElements: 2,
  });
  expect(
    (await call('agent', `${approved};rating>=4;rating<=4.99&page=0&size=10`)).content,
  ).toMatchObject([
    { reviewId: expect.any(Number), ratingCount: 4, review: 'Good.', likes: 0, isLiked: false },
  ]);
  expect(
    (await call('agent', `GET /api/auth/common/user-details/${site.ids.agent}`)).data.name,
  ).toBe('Test agent');
});

it('reads and saves the profile', async () => {
  const firstOf = async (list) =>
    (await call('agent', `GET /api/auth/common/${list}/search`)).content[0];
  const [nationality, area, language] = await Promise.all(
    ['nationality', 'service_area', 'language'].map(firstOf),
  );
  const saved = await call('agent', 'PUT /api/profile', {
    ...{ roleId: 5, name: 'Renamed', industryStartYear: null, bRN: '12345', orn: '678' },
    ...{
      contactNumber1: '+971501234567',
      businessEmail: 'work@example.com',
      webUrl: 'https://example.com',
    },
    ...{ nationality: nationality.id, areas: [area.id], languages: [language.id] },
  });
  expect(saved.message.en).toEqual(expect.any(String));
  expect((await call('agent', 'GET /api/profile')).data.profile).toMatchObject({
    name: 'Renamed',
    brn: '12345',
    nationality: { id: nationality.id, nationality: nationality.nationality },
    areas: [{ id: area.id, serviceArea: area.serviceArea }],
    languages: [{ id: language.id, language: language.language }],
  });
});

it('uploads a file of properties', async () => {
  expect(await importRows(site, [{}], { agentId: site.ids.agent })).toMatchObject({
    status: 200,
    body: { message: expect.any(String) },
  });
  const { body } = await importRows(site, [{ amount: 'dear' }], { agentId: site.ids.agent });
  expect(body).toMatchObject({ message: expect.any(String), errors: [{ row: 2 }] });
});

it("answers an agency's invitation, and shows its cover", async () => {
  const base = '/api/admin/agent_agency_rs';
  const cover = fileForm(await picture().jpeg().toBuffer(), 'cover.jpg', 'image/jpeg');
  await call('agency', 'PUT /api/profile', {
    coverImageURL: (await call('agency', 'POST /api/upload/cover', cover)).url,
  });
  await call('agency', 'POST /api/agency/invitations', { email: 'agent@example.com' });

  const requests = `GET ${base}/agent/requests?agentId=${site.ids.agent}&page=0&size=10`;
  const [{ id, agency }] = (await call('agent', `${requests}&status=PENDING&search=test`)).content;
  expect(
    (await site.call(null, `GET /api/media/${agency.coverImageURL}`)).headers['content-type'],
  ).toBe('image/jpeg');
  await call('agent', `PUT ${base}/update-status?relationshipId=${id}&status=ACCEPTED`);
  expect((await call('agent', requests)).content).toMatchObject([
    { status: 'ACCEPTED', joinDate: expect.any(String) },
  ]);
});
