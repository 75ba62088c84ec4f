import type { ServerModule } from '../../platform/modules/server-module';
import { projectWithdrawn } from '../projects';
import { soldProjectRoutes } from './sold-project-routes';
import { tellSellers } from './tell-sellers';

export const soldProjectsModule: ServerModule = {
  routes: [soldProjectRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    projectWithdrawn.listen(tellSellers);
  },
};

export {
  addSoldProject,
  buyersPlanOf,
  changeProjectPage,
  findProjectToSell,
  projectsSoldBy,
} from './sold-projects';
