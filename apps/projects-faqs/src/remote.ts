import { defineRemote } from '@agent-panel/remote-kit';
import { FaqDialog } from './faqs/faq-dialog';
import { projectsApi } from './projects-api';
import { ProjectDetail } from './projects/project-detail';
import { ProjectPicker } from './projects/project-picker';
import { ProjectSummary } from './projects/project-summary';
import { translations } from './locales';

export default defineRemote({
  api: projectsApi,
  translations,
  slots: {
    'project-picker': ProjectPicker,
    'project-detail': ProjectDetail,
    'project-summary': ProjectSummary,
    'property-faqs': FaqDialog,
  },
});
