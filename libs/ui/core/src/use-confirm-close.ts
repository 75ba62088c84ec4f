import { App } from 'antd';
import { useTranslation } from 'react-i18next';

/** For the `onCancel` of a dialog with unsaved changes. Escape also closes a picker, so it is easily pressed once too often. */
export function useConfirmClose(
  hasChanges: boolean,
  onClose: () => void,
): (event: { type: string }) => void {
  const { t } = useTranslation();
  const { modal } = App.useApp();

  return ({ type }) => {
    if (type !== 'keydown' || !hasChanges) return onClose();
    modal.confirm({
      title: t('Close without saving?'),
      okText: t('Close'),
      okButtonProps: { danger: true },
      cancelText: t('Keep editing'),
      focusable: { autoFocusButton: 'cancel' },
      onOk: () => onClose(),
    });
  };
}
