import { failureOf } from '@agent-panel/api-client';
import { useLeaveGuard } from '@agent-panel/remote-kit';
import { Alert, Form, Modal } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './form-dialog.module.css';
import { clearFieldErrors, showFieldErrors } from './form-errors';
import { toast } from './toast';
import { useConfirmClose } from './use-confirm-close';

interface Props<Values, Result> {
  title: string;
  description: string;
  submitLabel: string;
  /** Left out where `send` itself says how it went. */
  success?: string;
  initialValues?: Partial<Values>;
  children: ReactNode;
  send(values: Values): Promise<Result>;
  /** In place of `onClose`, for a form that leads on to something. */
  onSaved?(result: Result): void;
  /** Called at each edit of a field, for a caller that guards the form itself. */
  onChange?(): void;
  onClose(): void;
}

/** A short form that the server checks. It stays open, with what was typed, until it is accepted. */
export function FormDialog<Values extends object, Result = unknown>(
  props: Props<Values, Result>,
): ReactNode {
  const { t } = useTranslation();
  const { title, description, submitLabel, success, initialValues, children, send } = props;
  const formId = useId();
  const [form] = Form.useForm<Values>();
  const [isBusy, setIsBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [isTouched, setIsTouched] = useState(false);
  const liftGuard = useLeaveGuard(isTouched && !isBusy);

  function onClose(): void {
    liftGuard();
    props.onClose();
  }

  const cancel = useConfirmClose(isTouched && !props.onChange, onClose);

  async function submit(values: Values): Promise<void> {
    if (isBusy) return;
    setIsBusy(true);
    try {
      const result = await send(values);
      if (success) toast.success(success);
      if (props.onSaved) props.onSaved(result);
      else onClose();
    } catch (error) {
      const { errors, message: cause } = failureOf(error);
      showFieldErrors(form, errors, t);
      setFailure(errors.length === 0 ? t(cause) : undefined);
      setIsBusy(false);
    }
  }

  return (
    <Modal
      open
      centered
      title={title}
      okText={submitLabel}
      okButtonProps={{ htmlType: 'submit', form: formId }}
      cancelText={t('Cancel')}
      confirmLoading={isBusy}
      mask={{ closable: false }}
      onCancel={cancel}
    >
      <p className={styles.description}>{description}</p>
      <Form
        noValidate
        id={formId}
        form={form}
        layout="vertical"
        initialValues={initialValues}
        onValuesChange={(changed) => {
          setIsTouched(true);
          clearFieldErrors(form, changed);
          props.onChange?.();
        }}
        onFinish={submit}
      >
        {children}
      </Form>
      {failure && <Alert showIcon type="error" title={failure} />}
    </Modal>
  );
}
