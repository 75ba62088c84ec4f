import type { ServerModule } from '../../platform/modules/server-module';
import { brandRoutes } from './brand-routes';

export const brandModule: ServerModule = { routes: [brandRoutes] };

export { readBrand, sendSiteMail } from './brand-store';
