import { focusOnOpen } from '@agent-panel/ui/core';
import { MAX_REASON_LENGTH } from '@agent-panel/validation/listings';
import { Form, Input, Modal } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props<Item> {
  /** The dialog is open while there is one. */
  item: Item | undefined;
  title: string;
  note: string;
  isBusy: boolean;
  onReject(item: Item, reason: string): Promise<boolean>;
  onClose(): void;
}

/** A reason that could not be sent is still there when its item is rejected again. */
export function RejectDialog<Item extends { id: number; name: string }>(
  props: Props<Item>,
): ReactNode {
  const { t } = useTranslation();
  const { item, title, note, isBusy, onReject, onClose } = props;
  const fieldId = useId();
  const [drafts, setDrafts] = useState<Record<number, string>>({});
  if (!item) return null;

  const reason = drafts[item.id] ?? '';
  const write = (text: string): void => setDrafts((all) => ({ ...all, [item.id]: text }));
  const reject = async (): Promise<void> => {
    if (await onReject(item, reason.trim())) write('');
    onClose();
  };

  return (
    <Modal
      open
      centered
      title={title}
      okText={title}
      okButtonProps={{ danger: true, disabled: reason.trim() === '' }}
      cancelText={t('Cancel')}
      confirmLoading={isBusy}
      onOk={reject}
      onCancel={onClose}
    >
      <p>
        <bdi>{item.name}</bdi>
      </p>
      <Form.Item layout="vertical" required label={t('Reason')} htmlFor={fieldId} extra={note}>
        <Input.TextArea
          id={fieldId}
          ref={focusOnOpen}
          dir="auto"
          rows={4}
          maxLength={MAX_REASON_LENGTH}
          value={reason}
          onChange={({ target }) => write(target.value)}
        />
      </Form.Item>
    </Modal>
  );
}
