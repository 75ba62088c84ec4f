import type { Slots } from '@agent-panel/remote-kit';
import { ProjectLoadState } from '@agent-panel/ui/listings';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { blankValues, valuesOfProject } from '../form/form-values';
import { PropertyForm } from '../form/lazy-property-form';
import {
  useCreateProjectMutation,
  useSubmissionQuery,
  useUpdateProjectMutation,
} from '../listings-api';
import { useReadOnce } from '../use-read-once';

type Props = Slots['project-form'];

function NewProject({ onSaved, onCancel }: Props): ReactNode {
  const [createProject] = useCreateProjectMutation();
  return (
    <PropertyForm
      isProject
      mode="add"
      initialValues={blankValues()}
      save={(project) => createProject(project).unwrap()}
      onSaved={onSaved}
      onCancel={onCancel}
    />
  );
}

function EditProject({ projectId: id, onSaved, onCancel }: Required<Props>): ReactNode {
  const { t } = useTranslation();
  const [updateProject] = useUpdateProjectMutation();
  const {
    data: project,
    error,
    refetch,
  } = useReadOnce<number, ProjectSubmission>(useSubmissionQuery, id);
  if (!project) return <ProjectLoadState error={error} onRetry={refetch} />;

  return (
    <Flex vertical gap="middle">
      {project.reviewStatus === 'rejected' && (
        <Alert
          showIcon
          type="error"
          role="note"
          title={t('Rejected by an admin')}
          description={<bdi>{project.rejectionReason}</bdi>}
        />
      )}
      <PropertyForm
        isProject
        mode="edit"
        initialValues={valuesOfProject(project)}
        save={(changes, { overwrite }) =>
          updateProject({
            ...changes,
            id,
            version: overwrite ? undefined : project.version,
          }).unwrap()
        }
        onSaved={onSaved}
        onCancel={onCancel}
      />
    </Flex>
  );
}

export function ProjectForm({ projectId, ...props }: Props): ReactNode {
  return projectId === undefined ? (
    <NewProject {...props} />
  ) : (
    <EditProject key={projectId} projectId={projectId} {...props} />
  );
}
