import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function ContactFields(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Form.Item name="name" label={t('Name')}>
        <Input aria-required autoComplete="name" dir="auto" />
      </Form.Item>
      <Form.Item name="email" label={t('Email')}>
        <Input aria-required type="email" autoComplete="email" dir="ltr" />
      </Form.Item>
      <Form.Item name="phone" label={t('Phone')}>
        <Input
          aria-required
          type="tel"
          autoComplete="tel"
          dir="ltr"
          placeholder={t('050 123 4567')}
        />
      </Form.Item>
    </>
  );
}
