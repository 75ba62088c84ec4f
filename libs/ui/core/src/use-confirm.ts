import { App } from 'antd';
import { useTranslation } from 'react-i18next';

interface Question {
  title: string;
  content: string;
  okText: string;
  onOk(): Promise<unknown>;
}

/** Asks before something that has no way back. */
export function useConfirm(): (question: Question) => void {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  return (question) =>
    void modal.confirm({ ...question, okButtonProps: { danger: true }, cancelText: t('Cancel') });
}
