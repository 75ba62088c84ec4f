import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { useCan, useSignedIn } from '@agent-panel/remote-kit';
import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import { TimeField, toUtc, toWallClock, type WallClock } from '@agent-panel/ui/leads';
import type { Task, TaskInput } from '@agent-panel/validation/leads';
import { Button, Form, Input, Radio, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useColleaguesQuery } from '../clients/clients-api';
import { DealSelect, LeadSelect, StockSelect } from '../record-selects';
import { inAnHour, morningIn } from './due-times';
import { useAddTaskMutation, useChangeTaskMutation } from './tasks-api';

export type TaskSubject = Pick<TaskInput, 'contactId' | 'inquiryId' | 'listingId' | 'dealId'>;

const PRESETS = { hour: inAnHour, tomorrow: () => morningIn(1), week: () => morningIn(7) };

interface Values extends TaskSubject {
  title: string;
  when: keyof typeof PRESETS | 'picked';
  dueAt: WallClock;
  assigneeId?: number;
}

function When(): ReactNode {
  const { t } = useTranslation();
  const isPicked = Form.useWatch<Values['when'] | undefined>('when') === 'picked';
  const options = [
    { value: 'hour', label: t('In an hour') },
    { value: 'tomorrow', label: t('Tomorrow') },
    { value: 'week', label: t('In a week') },
    { value: 'picked', label: t('Pick a time') },
  ];
  return (
    <>
      <Form.Item name="when">
        <Radio.Group aria-label={t('When')} options={options} />
      </Form.Item>
      {isPicked && <TimeField name="dueAt" label={t('Due time')} />}
    </>
  );
}

function Assignee({ savedName }: { savedName?: string }): ReactNode {
  const { t } = useTranslation();
  const { id: ownId } = useSignedIn();
  const { data: colleagues = [], isLoading } = useColleaguesQuery(undefined);
  return (
    <Form.Item name="assigneeId" label={t('Assign to')}>
      <Select
        showSearch={{ optionFilterProp: 'label' }}
        loading={isLoading}
        placeholder={t('Me')}
        labelRender={({ label }) => <bdi>{typeof label === 'string' ? label : savedName}</bdi>}
        options={colleagues
          .filter(({ isActive }) => isActive)
          .map(({ id, name }) => ({ value: id, label: id === ownId ? t('Me') : name }))}
      />
    </Form.Item>
  );
}

function Subject(): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setIsOpen] = useState(false);
  if (!isOpen)
    return (
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t('Link a Client, Property or Deal')}
      </Button>
    );
  return (
    <>
      <Form.Item name="inquiryId" label={t('Client')}>
        <LeadSelect allowClear />
      </Form.Item>
      <Form.Item name="listingId" label={t('Property')}>
        <StockSelect allowClear />
      </Form.Item>
      <Form.Item name="dealId" label={t('Deal')}>
        <DealSelect allowClear />
      </Form.Item>
    </>
  );
}

interface Props {
  /** The one to change. Without it, one is added. */
  task?: Task;
  about?: TaskSubject;
  onClose(): void;
}

export function TaskDialog({ task, about, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const isInFirm = useCan('see-firm-stock');
  const [addTask] = useAddTaskMutation();
  const [changeTask] = useChangeTaskMutation();

  function send({ when, dueAt: picked, ...values }: Values): Promise<Task> {
    const body = { ...values, dueAt: when === 'picked' ? toUtc(picked) : PRESETS[when]() };
    return (task ? changeTask({ id: task.id, body }) : addTask({ ...body, ...about })).unwrap();
  }

  return (
    <FormDialog<Values>
      title={task ? t('Change the Task') : t('Add Task')}
      description={t('It shows on Today from that day, and a reminder comes at its time.')}
      submitLabel={t('Save Task')}
      success={t('Task saved')}
      initialValues={{
        title: task?.title,
        assigneeId: task?.assigneeId,
        when: task ? 'picked' : 'tomorrow',
        dueAt: toWallClock(task?.dueAt ?? morningIn(1)),
      }}
      send={send}
      onClose={onClose}
    >
      {task?.kind !== 'follow-up' && (
        <Form.Item required name="title" label={t('What to do')}>
          <Input
            ref={focusOnOpen}
            dir="auto"
            autoComplete="off"
            maxLength={LEAD_LIMITS.taskTitle}
          />
        </Form.Item>
      )}
      <When />
      {isInFirm && task?.kind !== 'follow-up' && <Assignee savedName={task?.assigneeName} />}
      {!task && !about && <Subject />}
    </FormDialog>
  );
}
