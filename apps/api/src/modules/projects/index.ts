import type { ServerModule } from '../../platform/modules/server-module';
import { keepMediaNamedIn } from '../media';
import { developerRoutes } from './developer-routes';
import { projectRoutes } from './project-routes';
import { submissionRoutes } from './submission-routes';

export const projectsModule: ServerModule = {
  routes: [developerRoutes, projectRoutes, submissionRoutes],
  translations: [
    {
      ar: () =>
        import(/* webpackChunkName: "ar" */ './locales/ar.json', { with: { type: 'json' } }),
    },
  ],
  prepare() {
    keepMediaNamedIn('projects', 'id');
  },
};

export { findApprovedProject, inheritedColumns, reviewsUnits } from './inheritance';
export {
  approveProject,
  createProject,
  projectApproved,
  type ProjectApproval,
} from './project-changes';
export { findSubmission } from './project-submissions';
export { projectWithdrawn } from './project-withdrawal';
export type { ProjectRow } from './projects-table';
export { insertKeptProject, presentPage, renameKeptProject, savePage } from './kept-projects';
export { hasPublicPage, isKeptBySiteFirm } from './project-pages';
export { presentProject } from './project-queries';
