import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import type { InvitationsInput } from '@agent-panel/validation/firms';
import { UserAddOutlined } from '@ant-design/icons';
import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoleOptions } from '../role-labels';
import { useInvite } from './use-invite';

/** An admin names the agency. A manager invites into their own. */
export function InviteButton({ firmId }: { firmId?: number }): ReactNode {
  const { t } = useTranslation();
  const invite = useInvite();
  const roles = useRoleOptions();
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button type="primary" icon={<UserAddOutlined aria-hidden />} onClick={() => setIsOpen(true)}>
        {t('Invite People')}
      </Button>
      {isOpen && (
        <FormDialog<InvitationsInput>
          title={t('Invite People')}
          description={t(
            'Paste up to 100 email addresses. Each person chooses their own password.',
          )}
          submitLabel={t('Invite')}
          initialValues={{ role: 'agent' }}
          send={(input) => invite({ ...input, agencyId: firmId })}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item name="emails" label={t('Email addresses')}>
            <Input.TextArea ref={focusOnOpen} dir="ltr" rows={6} />
          </Form.Item>
          <Form.Item
            name="role"
            label={t('Role')}
            extra={t('Someone who already has an account joins as an agent.')}
          >
            <Select options={roles} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
