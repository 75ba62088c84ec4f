import { useHost } from '@agent-panel/remote-kit';
import { EmptyState, PageHeader, toast } from '@agent-panel/ui/core';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { ApartmentOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ProjectDialog } from './project-dialog';
import { ProjectList } from './project-list';

function ProjectEditor({ projectId }: { projectId: number | undefined }): ReactNode {
  const { t } = useTranslation();
  const { navigation, renderSlot } = useHost();

  function finish(): void {
    toast.success(t('Project sent for approval'));
    navigation.openSection('projects');
  }

  return (
    <>
      {projectId ? (
        <PageHeader
          title={t('Edit Project')}
          description={t(
            'An admin reviews your edit. Until then, agents and visitors see what was last approved.',
          )}
        />
      ) : (
        <PageHeader
          title={t('New Project')}
          description={t('Agents can list in it once an admin has approved it.')}
        />
      )}
      {renderSlot(
        'project-form',
        { projectId, onSaved: finish, onCancel: () => navigation.setParams({ edit: undefined }) },
        <EmptyState title={t('The project form is not available right now')} />,
      )}
    </>
  );
}

export function OwnProjects(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  if (params['edit']) return <ProjectEditor projectId={Number(params['edit']) || undefined} />;

  const editButton = ({ id }: ProjectSubmission): ReactNode => (
    <Button onClick={() => setParams({ edit: id, project: undefined })}>{t('Edit')}</Button>
  );

  return (
    <>
      <PageHeader
        title={t('Projects')}
        description={t('Agents list properties in your approved projects.')}
      >
        <Button
          type="primary"
          icon={<PlusOutlined aria-hidden />}
          onClick={() => setParams({ edit: 'new' })}
        >
          {t('New Project')}
        </Button>
      </PageHeader>
      <ProjectList
        buttons={editButton}
        empty={
          <EmptyState
            icon={<ApartmentOutlined />}
            title={t('No projects yet')}
            description={t('Choose New Project to add your first.')}
          />
        }
      />
      <ProjectDialog buttons={editButton} />
    </>
  );
}
