import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, useRenameReport } from '@agent-panel/ui/core';
import type { Firm, Member } from '@agent-panel/validation/firms';
import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAssignQueueMutation, useRemoveMemberMutation } from '../brokerage-api';

interface Props {
  firm: Firm;
  /** Without one, the queue is handed over. */
  leaver?: Member;
  onClose(): void;
}

export function HandOverDialog({ firm, leaver, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const reportRenames = useRenameReport();
  const { events } = useHost();
  const [removeMember] = useRemoveMemberMutation();
  const [assignQueue] = useAssignQueueMutation();
  const field = leaver ? 'handOverTo' : 'agentId';
  const holds = { ...(leaver?.holds ?? firm.unassigned) };
  const members = firm.members
    .filter(({ id, isActive }) => isActive && id !== leaver?.id)
    .map(({ id, name }) => ({ value: id, label: name }));

  async function send({ [field]: to = firm.id }: Record<string, number>): Promise<void> {
    reportRenames(
      await (leaver ? removeMember({ id: leaver.id, handOverTo: to }) : assignQueue(to)).unwrap(),
    );
    events.emit('listings.changed');
    events.emit('profile.changed');
  }

  return (
    <FormDialog
      title={leaver ? t('Remove {{name}}', { name: leaver.name }) : t('Assign the queue')}
      description={[
        t('Listings: {{listings}}. Leads: {{leads}}.', holds),
        t('Follow-ups and viewings go with their leads, and the listings stay public.'),
        t(
          "The firm's drafts go too. Owners' links end, and clients' shortlists get new links to send.",
        ),
        leaver?.role === 'manager' && t('The invitation links that they sent stop working.'),
        leaver &&
          t(
            "The leaver keeps their account and their own listings, and sees nothing more of the firm's.",
          ),
      ]
        .filter(Boolean)
        .join(' ')}
      submitLabel={leaver ? t('Remove and Hand Over') : t('Assign')}
      success={t('Handed over')}
      initialValues={leaver && { handOverTo: firm.id }}
      send={send}
      onClose={onClose}
    >
      <Form.Item
        name={field}
        label={t('Hand over to')}
        rules={[{ required: true, message: t('Choose a member.') }]}
      >
        <Select
          showSearch={{ optionFilterProp: 'label' }}
          options={
            leaver ? [{ value: firm.id, label: t("The managers' queue") }, ...members] : members
          }
        />
      </Form.Item>
    </FormDialog>
  );
}
