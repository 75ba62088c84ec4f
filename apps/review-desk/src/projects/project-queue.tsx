import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PageHeader } from '@agent-panel/ui/core';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DecisionButtons } from '../deciding/decision-buttons';
import { Refusals } from '../deciding/refusals';
import { RejectDialog } from '../deciding/reject-dialog';
import { useDecisions } from '../deciding/use-decisions';
import { ReviewTabs } from '../lists/review-tabs';
import { ProjectDialog } from './project-dialog';
import { ProjectList } from './project-list';
import { useDecideProjectMutation } from './projects-api';

export function ProjectQueue(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const [decideProject] = useDecideProjectMutation();
  const { decide, isBusy, ...refusals } = useDecisions<ProjectSubmission>(({ name }) => name);
  const [rejecting, setRejecting] = useState<ProjectSubmission>();
  const isOpen = 'project' in params;

  async function send(project: ProjectSubmission, reason?: string): Promise<boolean> {
    const isDone = await decide(
      [project],
      () => decideProject({ project, reason }).unwrap(),
      () => (reason ? t('Project rejected') : t('Project approved')),
    );
    if (isDone && isOpen) setParams({ project: undefined });
    return isDone;
  }

  const buttons = (project: ProjectSubmission): ReactNode =>
    project.reviewStatus === 'pending' && (
      <DecisionButtons
        isBusy={isBusy}
        onApprove={() => send(project)}
        onReject={() => setRejecting(project)}
      />
    );
  const empty = {
    pending: t('No projects are waiting for you'),
    approved: t('No approved projects yet'),
    rejected: t('No rejected projects'),
  };

  return (
    <>
      <PageHeader
        title={t('Projects')}
        description={t(
          'Agents can list in a project once you approve it. Each edit comes back here.',
        )}
      />
      {!isOpen && <Refusals {...refusals} />}
      <ReviewTabs>
        {(tab) => (
          <ProjectList
            status={tab}
            empty={<EmptyState title={empty[tab]} />}
            buttons={buttons}
            onOpen={refusals.dismiss}
          />
        )}
      </ReviewTabs>
      <ProjectDialog notice={<Refusals {...refusals} />} buttons={buttons} />
      <RejectDialog
        item={rejecting}
        title={t('Reject Project')}
        note={t('This reason will be shared with the developer.')}
        isBusy={isBusy}
        onReject={send}
        onClose={() => setRejecting(undefined)}
      />
    </>
  );
}
