import { MONEY_LIMITS } from '@agent-panel/domain/deals';
import { DateInput, FormDialog, NumberInput } from '@agent-panel/ui/core';
import type { SoldProject, SoldProjectInput } from '@agent-panel/validation/deals';
import { Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormRows } from '../form-rows';
import { ProjectSelect } from '../record-selects';
import { useAddSoldProjectMutation, useChangeSoldProjectMutation } from './projects-api';

function Steps(rows: { name: string; title: string; max: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <FormRows {...rows} addLabel={t('Add a Step')}>
      {(row) => (
        <>
          <Form.Item required name={[row, 'name']} label={t('Step')}>
            <Input dir="auto" />
          </Form.Item>
          <Form.Item required name={[row, 'percent']} label={t('Percentage')}>
            <NumberInput kind="percent" />
          </Form.Item>
          <Form.Item name={[row, 'months']} label={t('Months after booking')}>
            <NumberInput kind="count" />
          </Form.Item>
          <Form.Item name={[row, 'dueOn']} label={t('Or on this date')}>
            <DateInput />
          </Form.Item>
        </>
      )}
    </FormRows>
  );
}

function Names({ isNew }: { isNew: boolean }): ReactNode {
  const { t } = useTranslation();
  const isChosen = Boolean(Form.useWatch('projectId'));
  return (
    <>
      {!isChosen && (
        <Form.Item required name="name" label={t('Project name')}>
          <Input dir="auto" />
        </Form.Item>
      )}
      {!isChosen && (
        <Form.Item required name="developerName" label={t('Developer')}>
          <Input dir="auto" />
        </Form.Item>
      )}
      {isNew && (
        <Form.Item name="projectId" label={t('Or a project that its developer keeps here')}>
          <ProjectSelect allowClear />
        </Form.Item>
      )}
    </>
  );
}

export function ProjectDialog({
  project,
  onClose,
}: {
  project?: SoldProject;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [add] = useAddSoldProjectMutation();
  const [change] = useChangeSoldProjectMutation();
  const [version] = useState(project?.version);
  return (
    <FormDialog<SoldProjectInput>
      title={project?.name ?? t('Add a Project')}
      description={t('New deals start with these. Those that exist keep their terms.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={project}
      send={(values) =>
        (project ? change({ id: project.id, body: { ...values, version } }) : add(values)).unwrap()
      }
      onClose={onClose}
    >
      {project?.isOwn !== false && <Names isNew={!project} />}
      <Form.Item name="feePercent" label={t('Commission, %')}>
        <NumberInput kind="percent" />
      </Form.Item>
      <Steps
        name="feeSteps"
        title={t('How the developer pays it')}
        max={MONEY_LIMITS.instalments}
      />
      <Steps
        name="paymentPlan"
        title={t("The buyer's payment plan")}
        max={MONEY_LIMITS.planSteps}
      />
      {project && (
        <Form.Item name="isOnSale" valuePropName="checked">
          <Checkbox>{t('We still sell this project')}</Checkbox>
        </Form.Item>
      )}
    </FormDialog>
  );
}
