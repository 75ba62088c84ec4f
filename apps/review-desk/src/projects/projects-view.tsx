import { ROLE } from '@agent-panel/domain/core';
import { useSignedIn } from '@agent-panel/remote-kit';
import type { ReactNode } from 'react';
import { OwnProjects } from './own-projects';
import { ProjectQueue } from './project-queue';

export function ProjectsView(): ReactNode {
  return useSignedIn().role === ROLE.admin ? <ProjectQueue /> : <OwnProjects />;
}
