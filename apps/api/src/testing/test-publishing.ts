import { runDueJobs } from '../platform/jobs/job-worker';
import { LISTING } from './test-listings';
import {
  addAdvert,
  ADVERT,
  BUSINESS_EMAIL,
  connect,
  FINDER_KEYS,
  placementOf,
  push,
  runSync,
  setUpPortals,
  tick,
} from './test-portals';
import { setUpSite } from './test-site';

/** A site whose agent publishes through Property Finder's stand-in, with nothing listed at each test's start. */
export function setUpPublishing() {
  const portal = setUpPortals();
  const site = setUpSite(portal.variables);

  const usePublishing = (publishes) =>
    connect(site, 'agent', 'property-finder', { ...FINDER_KEYS, publishes, licence: '1213' });
  const add = (fields?) => addAdvert(site, 'agent', fields, { 'property-finder': true });
  const set = (id, isOn) => tick(site, 'agent', [id], { 'property-finder': isOn });
  const placement = (id) => placementOf(site, 'agent', id, 'property-finder');
  const stateOf = async (id) => (await placement(id)).state;
  const spent = () => [portal.listings.length, portal.sent(/\/publish$/).length];

  const setEmail = (businessEmail) => site.call('agent', 'PUT /api/profile', { businessEmail });
  beforeEach(() => setEmail(BUSINESS_EMAIL));

  async function edit(id, fields) {
    await site.call('agent', 'PUT /api/property', {
      id,
      ...LISTING,
      ...ADVERT,
      ...fields,
      keepLive: true,
    });
    await site.call('admin', `PUT /api/property/status/${id}`, { id: 1 });
  }

  async function announce(type, state) {
    const listing = portal.listings.at(-1);
    listing.state = state;
    await push(
      site,
      'agent',
      'property-finder',
      { type, entity: { id: listing.id }, payload: {} },
      portal.secret,
    );
    await runDueJobs(site.app);
  }

  async function addLive(fields?) {
    const { id } = await add(fields);
    await runSync(site);
    await announce('listing.published', { stage: 'live', type: 'live' });
    return id;
  }

  beforeEach(async () => {
    for (const table of [
      'listings',
      'portalPublications',
      'portalAdverts',
      'portalTicks',
      'portalPlaces',
    ])
      await site.db.deleteFrom(table).execute();
    portal.listings = [];
    await usePublishing(true);
    await runSync(site);
  });

  return {
    portal,
    site,
    usePublishing,
    add,
    addLive,
    set,
    placement,
    stateOf,
    spent,
    setEmail,
    edit,
    announce,
  };
}
