import type { ServerModule } from '../../platform/modules/server-module';
import { placeRoutes } from './place-routes';

export const placesModule: ServerModule = {
  routes: [placeRoutes],
};
