import { DateInput } from '@agent-panel/ui/core';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { toUtc, userTimeZone, type WallClock } from './local-time';
import styles from './time-field.module.css';

interface InputProps {
  id?: string;
  'aria-describedby'?: string;
  value?: WallClock;
  onChange?(value: WallClock): void;
}

function DayAndTime({ id, value, onChange, ...aria }: InputProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.dayAndTime}>
      <DateInput id={id} value={value?.day} onChange={(day) => onChange?.({ ...value, day })} />
      <Input
        {...aria}
        type="time"
        aria-label={t('Time of day')}
        value={value?.time}
        onChange={({ target }) => onChange?.({ ...value, time: target.value })}
      />
    </div>
  );
}

export function TimeField({ name, label }: { name: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const chosen = toUtc(Form.useWatch<WallClock | undefined>(name));
  const extra =
    chosen && Date.parse(chosen) < Date.now()
      ? t('This time has already passed.')
      : t('In your time zone, {{zone}}.', { zone: userTimeZone() });
  return (
    <Form.Item required name={name} label={label} extra={extra}>
      <DayAndTime />
    </Form.Item>
  );
}
