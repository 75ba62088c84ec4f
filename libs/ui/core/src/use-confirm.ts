import { App } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Question {
  title: string;
  content?: ReactNode;
  okText: string;
  cancelText?: string;
  /** For what has no way back: the button is red, and Enter does not press it. */
  isDanger?: boolean;
}

type Confirm = (question: Question, onOk?: () => unknown) => Promise<boolean>;

/** Resolves to the answer. The dialog stays, busy, until `onOk` has ended. */
export function useConfirm(): Confirm {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  return async ({ isDanger, ...words }, onOk) =>
    modal.confirm({
      cancelText: t('Cancel'),
      ...words,
      ...(isDanger && {
        okButtonProps: { danger: true },
        focusable: { autoFocusButton: 'cancel' },
      }),
      onOk: onOk && (() => onOk()),
    });
}
