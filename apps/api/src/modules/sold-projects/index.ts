import type { ServerModule } from '../../platform/modules/server-module';
import { soldProjectRoutes } from './sold-project-routes';

export const soldProjectsModule: ServerModule = {
  routes: [soldProjectRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
};

export {
  addSoldProject,
  buyersPlanOf,
  changeProjectPage,
  findProjectToSell,
  projectsSoldBy,
} from './sold-projects';
