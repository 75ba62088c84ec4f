import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toUtc, userTimeZone } from '../local-time';
import { useTimes } from '../use-times';

/** The browser's own picker, which a phone shows as its calendar and clock. */
export function TimeField({ name, label }: { name: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const { isPast } = useTimes();
  const chosen = toUtc(Form.useWatch<string | undefined>(name));
  const extra =
    chosen && isPast(chosen)
      ? t('This time has already passed.')
      : t('In your time zone, {{zone}}.', { zone: userTimeZone() });
  return (
    <Form.Item required name={name} label={label} extra={extra}>
      <Input type="datetime-local" />
    </Form.Item>
  );
}
