import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './leads.module.css';

export function ContactFields(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Form.Item required name="name" label={t('Name')}>
        <Input dir="auto" autoComplete="off" maxLength={LEAD_LIMITS.name} />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="phone" label={t('Phone')}>
          <Input type="tel" dir="ltr" autoComplete="off" />
        </Form.Item>
        <Form.Item name="email" label={t('Email')}>
          <Input type="email" dir="ltr" autoComplete="off" />
        </Form.Item>
      </div>
    </>
  );
}
