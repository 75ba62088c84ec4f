import { Button, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../portals.module.css';
import { Copyable } from './copyable';

interface Props {
  /** What the other side calls it. */
  label: string;
  value: string;
  hookUrl: string;
  onClose(): void;
}

/** The two things that a lead form's webhook asks for. */
export function KeyDialog({ label, value, hookUrl, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal
      open
      centered
      title={t('Enter these in the webhook')}
      mask={{ closable: false }}
      footer={<Button onClick={onClose}>{t('Done')}</Button>}
      onCancel={onClose}
    >
      <div className={styles.stack}>
        <Copyable label={t('Address for leads')} value={hookUrl} />
        <Copyable label={label} value={value} />
      </div>
    </Modal>
  );
}
