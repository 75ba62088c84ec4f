import { useHost } from '@agent-panel/remote-kit';
import { FieldChanges, ListingDetails } from '@agent-panel/ui/listings';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { skipToken } from '@reduxjs/toolkit/query/react';
import { Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountName } from '../account-name';
import { EstateLocation } from '../deciding/estate-location';
import { RejectionNote } from '../deciding/rejection-note';
import { ReviewDialog, WHILE_READING } from '../deciding/review-dialog';
import styles from '../desk.module.css';
import { ProjectStatus } from './project-status';
import { useProjectQuery } from './projects-api';

type View = 'edit' | 'changes' | 'approved';

function ProjectDetails({ project }: { project: ProjectSubmission }): ReactNode {
  const { t } = useTranslation();
  const [view, setView] = useState<View>('edit');
  const shown = (view === 'approved' && project.approved) || project;
  return (
    <>
      <div className={styles.toolbar}>
        <ProjectStatus project={project} />
        <span className={styles.quiet}>
          {t('Developer')}: <AccountName id={project.developerId} />
        </span>
      </div>
      <RejectionNote title={t("An admin's last rejection")} reason={project.rejectionReason} />
      {project.approved && (
        <div className={styles.toolbar}>
          <Radio.Group
            value={view}
            options={[
              { value: 'edit', label: t('The edit') },
              { value: 'changes', label: t('What changed') },
              {
                value: 'approved',
                label: t('As approved: {{name}}', { name: project.approved.name }),
              },
            ]}
            onChange={({ target }) => setView(target.value as View)}
          />
        </div>
      )}
      {view === 'changes' ? (
        <FieldChanges changes={project.changes} />
      ) : (
        <ListingDetails isProject listing={{ ...shown, propertyType: shown.projectType }}>
          <EstateLocation estate={shown} />
        </ListingDetails>
      )}
    </>
  );
}

interface Props {
  notice?: ReactNode;
  buttons(project: ProjectSubmission): ReactNode;
}

/** Open while the query string names a project. */
export function ProjectDialog({ notice, buttons }: Props): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const query = useProjectQuery(params['project'] ?? skipToken, WHILE_READING);
  if (!params['project']) return null;
  return (
    <ReviewDialog<ProjectSubmission>
      query={query}
      failure={t('Failed to fetch project details')}
      notice={notice}
      actions={buttons}
      onClose={() => setParams({ project: undefined })}
    >
      {(project) => <ProjectDetails key={project.version} project={project} />}
    </ReviewDialog>
  );
}
