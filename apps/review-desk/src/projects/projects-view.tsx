import { useCan } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { OwnProjects } from './own-projects';
import { ProjectQueue } from './project-queue';

export function ProjectsView(): ReactNode {
  return useCan('run-site') ? <ProjectQueue /> : <OwnProjects />;
}
