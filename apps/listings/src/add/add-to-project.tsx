import { useHost } from '@agent-panel/remote-kit';
import { ProjectLoadState } from '@agent-panel/ui/listings';
import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { valuesInProject, type FormValues } from '../form/form-values';
import { useProjectQuery } from '../listings-api';
import { AddForm, type AddFormProps } from './add-form';

interface Props extends Omit<AddFormProps, 'initialValues'> {
  projectId: number;
  /** Those of a draft or a copy. Without them, the form starts from the project. */
  initialValues?: FormValues;
}

export function AddToProject({ projectId, initialValues, ...form }: Props): ReactNode {
  const { t } = useTranslation();
  const { renderSlot } = useHost();
  const { data: project, error, refetch } = useProjectQuery(projectId);
  if (!project) return <ProjectLoadState error={error} onRetry={refetch} />;

  return (
    <Flex vertical gap="middle">
      {renderSlot('project-summary', { projectId })}
      <Alert
        showIcon
        type="info"
        role="note"
        title={t('Adding Property to Project')}
        description={t(
          'Locked fields come from {{project}}. Its developer, and then an admin, approve the property before the public sees it.',
          { project: project.name },
        )}
      />
      <AddForm {...form} initialValues={initialValues ?? valuesInProject(project)} />
    </Flex>
  );
}
