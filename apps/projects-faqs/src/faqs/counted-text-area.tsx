import { Form, Input, Typography } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

function toneFor(shareLeft: number): 'danger' | 'warning' | 'secondary' {
  if (shareLeft <= 0.1) return 'danger';
  return shareLeft <= 0.2 ? 'warning' : 'secondary';
}

interface Props {
  label: string;
  limit: number;
  rows: number;
  value: string;
  onChange(value: string): void;
}

export function CountedTextArea({ label, limit, rows, value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const count = limit - value.length;
  const counter = (
    <Typography.Text id={`${id}-left`} type={toneFor(count / limit)}>
      {t('{{count}} characters remaining', { count, defaultValue_one: '1 character remaining' })}
    </Typography.Text>
  );
  return (
    <Form.Item label={label} htmlFor={id} required extra={counter}>
      <Input.TextArea
        id={id}
        dir="auto"
        rows={rows}
        maxLength={limit}
        aria-required
        aria-describedby={`${id}-left`}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Form.Item>
  );
}
