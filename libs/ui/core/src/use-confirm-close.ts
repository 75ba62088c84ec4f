import { useTranslation } from 'react-i18next';
import { useConfirm } from './use-confirm';

/** For the `onCancel` of a dialog with unsaved changes. Escape also closes a picker, so it is easily pressed once too often. */
export function useConfirmClose(
  hasChanges: boolean,
  onClose: () => void,
): (event: { type: string }) => void {
  const { t } = useTranslation();
  const confirm = useConfirm();

  return ({ type }) => {
    if (type !== 'keydown' || !hasChanges) return onClose();
    void confirm(
      {
        title: t('Close without saving?'),
        okText: t('Close'),
        cancelText: t('Keep editing'),
        isDanger: true,
      },
      onClose,
    );
  };
}
