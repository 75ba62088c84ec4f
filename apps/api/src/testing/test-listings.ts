import { foldForSearch } from '@agent-panel/domain/core';

export const LISTING = {
  name: 'Marina two-bed',
  amount: 1_850_000,
  address: 'Tower 2, Dubai Marina',
  description: '<p>Corner unit.</p>',
};

export async function addListing(site, fields = {}, agent = 'agent') {
  const { status, body } = await site.call(agent, 'POST /api/property', { ...LISTING, ...fields });
  expect({ status, message: body.message }).toEqual({ status: 201 });
  return body;
}

export async function addPublicListing(site, fields = {}, agent = 'agent') {
  const { id } = await addListing(site, fields, agent);
  return (await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 })).body;
}

/** An approved project of `developer`, unless the columns say otherwise. Returns its id. */
export async function addProject(site, { name = 'Test Quay', ...columns } = {}) {
  const now = new Date().toISOString();
  const project = {
    developerId: site.ids.developer,
    statusId: 1,
    name,
    searchName: foldForSearch(name),
    address: 'Creek Harbour, Dubai',
    amount: 1_000_000,
    amenityIds: '[]',
    highlights: '[]',
    version: 1,
    createdAt: now,
    updatedAt: now,
  };
  const { id } = await site.db
    .insertInto('projects')
    .values({ ...project, ...columns })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function addProjectListing(site, fields = {}, agent = 'agent') {
  return addListing(site, { projectIdOfThis: await addProject(site), ...fields }, agent);
}

export function search(site, account, filter, query = {}) {
  return site.call(
    account,
    `GET /api/property/search?${new URLSearchParams({ search: filter, ...query })}`,
  );
}
