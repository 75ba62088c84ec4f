import type { ServerModule } from '../../platform/modules/server-module';
import { leadsRefiled, personCorrected } from '../people';
import { detailRoutes } from './detail-routes';
import { correctOwner } from './detail-store';
import { reportRoutes } from './report-routes';
import { unitRoutes } from './unit-routes';
import { mergeUnits } from './unit-store';

export const ownersModule: ServerModule = {
  routes: [detailRoutes, reportRoutes, unitRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    personCorrected.listen(correctOwner);
    leadsRefiled.listen(mergeUnits);
  },
};

export { endsSoon, isDueForRenewal, readFile } from './detail-queries';
export { changeOccupation, saveDetails, type Occupation } from './detail-store';
export { eraseOwner, filesOfFirm } from './owner-records';
export { proposePrice } from './price-proposals';
export { endReportLinks, renewReportLink } from './report-links';
export { visibleDetails, importDetails, revertDetails } from './imported-details';
export {
  addUnits,
  countImportedUnits,
  removeImportedUnits,
  unitKeptBy,
  unitsOf,
  unitsOfFirm,
  unitsReachedBy,
  writeUnit,
} from './unit-store';
