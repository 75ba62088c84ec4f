import { failureOf } from '@agent-panel/api-client';
import { clearFieldErrors, showFieldErrors, toast } from '@agent-panel/ui/core';
import type { PasswordChange } from '@agent-panel/validation/core';
import { Alert, Button, Flex, Form, Input, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangePasswordMutation } from './shell-api';

type Values = PasswordChange & { repeated: string };

export function PasswordDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [form] = Form.useForm<Values>();
  const [changePassword, { isLoading, error }] = useChangePasswordMutation();
  const failure = error && failureOf(error);

  async function submit({ repeated, ...passwords }: Values): Promise<void> {
    if (repeated !== passwords.newPassword)
      return showFieldErrors(
        form,
        [{ field: 'repeated', message: 'The two passwords differ.' }],
        t,
      );
    const result = await changePassword(passwords);
    if (result.error) return showFieldErrors(form, failureOf(result.error).errors, t);
    toast.success(t('Password changed. Your other sign-ins have ended.'));
    onClose();
  }

  return (
    <Modal open width={440} title={t('Change Password')} footer={null} onCancel={onClose}>
      <Form
        form={form}
        layout="vertical"
        onValuesChange={(changed) => clearFieldErrors(form, changed)}
        onFinish={submit}
      >
        <Form.Item name="currentPassword" label={t('Current password')}>
          <Input.Password autoComplete="current-password" />
        </Form.Item>
        <Form.Item
          name="newPassword"
          label={t('New password')}
          extra={t('At least 10 characters. Changing it signs you out everywhere else.')}
        >
          <Input.Password autoComplete="new-password" />
        </Form.Item>
        <Form.Item name="repeated" label={t('New password again')}>
          <Input.Password autoComplete="new-password" />
        </Form.Item>
        <Flex vertical gap="middle">
          {failure?.errors.length === 0 && (
            <Alert showIcon type="error" title={t(failure.message)} />
          )}
          <Button type="primary" htmlType="submit" loading={isLoading}>
            {t('Save Password')}
          </Button>
        </Flex>
      </Form>
    </Modal>
  );
}
