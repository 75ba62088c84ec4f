import { DatePicker, Form } from 'antd';
import dayjs, { type Dayjs } from 'dayjs';
import type { ReactNode } from 'react';

/** The first is shown. All can be typed, day first as in the UAE. */
const FORMATS = ['D MMM YYYY', 'D MMMM YYYY', 'YYYY-MM-DD', 'DD/MM/YYYY', 'D/M/YYYY'];

interface Props {
  name: string;
  label: string;
  disabled?: boolean;
  onPicked?(day: Dayjs): void;
}

/** Holds its day as `YYYY-MM-DD`, which no time zone shifts. */
export function DateField({ name, label, disabled, onPicked }: Props): ReactNode {
  return (
    <Form.Item
      name={name}
      label={label}
      getValueProps={(day?: string) => ({ value: day ? dayjs(day) : null })}
      normalize={(day: Dayjs | null) => day?.format('YYYY-MM-DD') ?? null}
    >
      <DatePicker format={FORMATS} disabled={disabled} onChange={(day) => day && onPicked?.(day)} />
    </Form.Item>
  );
}
