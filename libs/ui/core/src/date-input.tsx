import { readTypedDate } from '@agent-panel/validation/core';
import { CalendarOutlined } from '@ant-design/icons';
import { Button, Calendar, Popover } from 'antd';
import dayjs from 'dayjs';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readValue, TypedInput, type TypedInputProps } from './typed-input';
import styles from './typed-input.module.css';
import { useFormat } from './use-format';

/**
 * Holds its day as `YYYY-MM-DD`, which no time zone shifts. It is not antd's DatePicker, which
 * drops the text that it cannot read.
 */
export function DateInput(input: TypedInputProps<string>): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const [isOpen, setIsOpen] = useState(false);
  const day = readValue(input.value);

  const calendar = (
    <Calendar
      className={styles.calendar}
      fullscreen={false}
      defaultValue={day ? dayjs(day) : undefined}
      onSelect={(picked, { source }) => {
        if (source !== 'date') return;
        input.onChange?.(picked.format('YYYY-MM-DD'));
        setIsOpen(false);
      }}
    />
  );
  const opener = (
    <Popover
      destroyOnHidden
      trigger="click"
      placement="bottomRight"
      content={calendar}
      open={isOpen}
      onOpenChange={setIsOpen}
    >
      {/* Its days take no keys, so a keyboard passes it by and types the date. */}
      <Button
        type="text"
        size="small"
        className={styles.opener}
        tabIndex={-1}
        disabled={input.disabled}
        icon={<CalendarOutlined />}
        aria-label={t('Open the calendar')}
      />
    </Popover>
  );

  return (
    <TypedInput
      placeholder={t('Day/month/year')}
      {...input}
      suffix={opener}
      read={readTypedDate}
      write={format.date}
    />
  );
}
