import { useHost } from '@agent-panel/remote-kit';
import { OptionCard, PageHeader } from '@agent-panel/ui/core';
import { ArrowLeftOutlined, HomeOutlined } from '@ant-design/icons';
import { Alert, Button } from 'antd';
import { useEffect, useInsertionEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DraftsLink } from '../drafts/drafts-link';
import { FormAhead } from '../form/form-ahead';
import { FormStep } from './form-step';

const SUCCESS_MS = 3000;

/** The steps live in the query string: `project` names a project, and `step=form` opens the form. */
export function AddPropertyView(): ReactNode {
  const { t } = useTranslation();
  const { navigation, renderSlot } = useHost();
  const projectId = navigation.params['project'] ? Number(navigation.params['project']) : undefined;
  const isForm = navigation.params['step'] === 'form';

  const go = (project?: number, step?: 'form'): void =>
    navigation.setParams({ project, step, draft: undefined, copy: undefined });
  const openForm = (project?: number): void => go(project, 'form');

  useEffect(() => {
    scrollTo(0, 0);
  }, [projectId, isForm]);

  const [success, setSuccess] = useState<string>();
  // It runs on while the section is hidden.
  useInsertionEffect(() => {
    if (!success) return undefined;
    const timer = setTimeout(() => setSuccess(undefined), SUCCESS_MS);
    return () => clearTimeout(timer);
  }, [success]);

  function finish(words: string): void {
    setSuccess(words);
    go();
  }

  function step(): ReactNode {
    if (isForm) return <FormStep key={projectId} projectId={projectId} onAdded={finish} />;
    if (projectId !== undefined)
      return renderSlot('project-detail', { projectId, onAdd: () => openForm(projectId) });

    const standalone = (
      <OptionCard
        icon={<HomeOutlined />}
        title={t('Add Standalone Property')}
        description={t('List a property that is not part of any project.')}
        onClick={() => openForm()}
      />
    );
    return renderSlot(
      'project-picker',
      { onStandalone: () => openForm(), onView: (id) => go(id), onAdd: openForm },
      standalone,
    );
  }

  const back = <ArrowLeftOutlined aria-hidden />;
  return (
    <>
      <PageHeader title={t('Add New Property')}>
        {isForm && projectId !== undefined && (
          <Button type="link" onClick={() => go(projectId)}>
            {t('Back to Project Details')}
          </Button>
        )}
        {isForm && (
          <Button icon={back} onClick={() => go()}>
            {t('Back to Project Selection')}
          </Button>
        )}
        {!isForm && projectId !== undefined && (
          <Button icon={back} onClick={() => go()}>
            {t('Back to Projects')}
          </Button>
        )}
        {!isForm && projectId === undefined && <DraftsLink />}
      </PageHeader>
      {success && (
        <Alert
          showIcon
          type="success"
          title={success}
          style={{ marginBlockEnd: 'var(--ant-margin)' }}
        />
      )}
      {step()}
      <FormAhead />
    </>
  );
}
