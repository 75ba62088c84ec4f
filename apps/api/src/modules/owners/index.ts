import type { ServerModule } from '../../platform/modules/server-module';
import { personCorrected } from '../people';
import { detailRoutes } from './detail-routes';
import { correctOwner } from './detail-store';
import { reportRoutes } from './report-routes';

export const ownersModule: ServerModule = {
  routes: [detailRoutes, reportRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    personCorrected.listen(correctOwner);
  },
};

export { endsSoon, isDueForRenewal, readFile } from './detail-queries';
export { changeOccupation, saveDetails, type Occupation } from './detail-store';
export { eraseOwner, filesOfFirm } from './owner-records';
export { proposePrice } from './price-proposals';
export { endReportLinks, renewReportLink } from './report-links';
export { visibleDetails, importDetails, revertDetails } from './imported-details';
