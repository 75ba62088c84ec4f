import { ROLE } from '@agent-panel/domain/core';
import { focusOnOpen, FormDialog } from '@agent-panel/ui/core';
import { MIN_PASSWORD_LENGTH, type NewAccountInput } from '@agent-panel/validation/core';
import type { Account } from '@agent-panel/validation/agents';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCreateAccountMutation, useResetPasswordMutation } from './accounts-api';
import { useRoleOptions } from './use-role-options';

function PasswordField({ label }: { label: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.Item
      required
      name="password"
      label={label}
      extra={t('At least {{length}} characters.', { length: MIN_PASSWORD_LENGTH })}
    >
      <Input.Password autoComplete="new-password" />
    </Form.Item>
  );
}

export function NewAccountDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [createAccount] = useCreateAccountMutation();
  return (
    <FormDialog<NewAccountInput>
      title={t('New Account')}
      description={t('Pass the password on yourself: it is not sent or shown again.')}
      submitLabel={t('Create Account')}
      success={t('Account created')}
      initialValues={{ roleId: ROLE.agent }}
      send={(account) => createAccount(account).unwrap()}
      onClose={onClose}
    >
      <Form.Item required name="name" label={t('Name')}>
        <Input ref={focusOnOpen} dir="auto" autoComplete="off" />
      </Form.Item>
      <Form.Item required name="email" label={t('Email')}>
        <Input type="email" autoComplete="off" />
      </Form.Item>
      <Form.Item required name="roleId" label={t('Role')}>
        <Select virtual={false} options={useRoleOptions()} />
      </Form.Item>
      <PasswordField label={t('Password')} />
    </FormDialog>
  );
}

export function ResetPasswordDialog({
  account: { id, name },
  onClose,
}: {
  account: Account;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [resetPassword] = useResetPasswordMutation();
  return (
    <FormDialog<{ password: string }>
      title={t('Reset Password')}
      description={t(
        '{{name}} is signed out everywhere, and needs the new password from you. Their two-step sign-in is turned off, until they set it up again.',
        {
          name,
        },
      )}
      submitLabel={t('Set Password')}
      success={t('Password reset')}
      send={({ password }) => resetPassword({ id, password }).unwrap()}
      onClose={onClose}
    >
      <PasswordField label={t('New password')} />
    </FormDialog>
  );
}
