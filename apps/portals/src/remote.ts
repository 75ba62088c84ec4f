import { defineRemote } from '@agent-panel/remote-kit';
import { ListingPortalsDialog } from './listings/listing-portals-dialog';
import { translations } from './locales';
import { portalsApi } from './portals-api';
import { PortalsView } from './portals-view';

export default defineRemote({
  api: portalsApi,
  translations,
  staleOn: {
    'listings.changed': ['Listings', 'Overview'],
    'profile.changed': ['Listings'],
  },
  views: { portals: PortalsView },
  slots: { 'listing-portals': ListingPortalsDialog },
});
