import { isUnread, type Reading, type Unread } from '@agent-panel/validation/core';
import { Input, type InputProps } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './typed-input.module.css';
import { useSay } from './use-say';

export interface TypedInputProps<Value> extends Omit<InputProps, 'value' | 'onChange'> {
  value?: Value | Unread | null;
  /** Called on each key. Null is a blank field. */
  onChange?(value: Value | Unread | null): void;
}

interface Props<Value> extends TypedInputProps<Value> {
  read(text: string): Reading<Value>;
  write(value: Value): string;
}

/** The value, or null for a blank field and for text that could not be read. */
export function readValue<Value>(value: Value | Unread | null | undefined): Value | null {
  return isUnread(value) ? null : (value ?? null);
}

const bare = (text: string): string => text.trim().replaceAll(',', '');

/**
 * A field that never drops or alters text unseen. It says how it reads what is being typed, shows
 * the value itself once it is left, and keeps text that it cannot read, with the reason.
 */
export function TypedInput<Value>({
  read,
  write,
  value,
  onChange,
  onBlur,
  onPressEnter,
  ...input
}: Props<Value>): ReactNode {
  const { t } = useTranslation();
  const say = useSay();
  const noteId = useId();
  // A form item says so while it shows a refusal of its own.
  const isRefused = Boolean(input['aria-invalid']);
  const [typed, setTyped] = useState<{ text: string; isLeft?: boolean }>();

  const given = readValue(value);
  const written = given === null ? '' : write(given);
  const text = typed?.text ?? (isUnread(value) ? value.unread : written);
  const reading = typed || isUnread(value) ? read(text) : { value: given };
  const isTyping = typed !== undefined && !typed.isLeft;
  const fault = 'fault' in reading && !isTyping ? reading.fault : undefined;
  const meant = 'value' in reading && reading.value !== null ? write(reading.value) : undefined;
  // Something else, such as a click on the map, has set the value.
  if (typed?.isLeft && given !== null) setTyped(undefined);

  const faultProps =
    fault && ({ status: 'error', 'aria-invalid': true, 'aria-describedby': noteId } as const);
  const settle = (): void => setTyped('fault' in reading ? { text, isLeft: true } : undefined);

  return (
    <span className={styles.field}>
      <Input
        autoComplete="off"
        {...input}
        {...(!isRefused && faultProps)}
        value={text}
        onChange={({ target }) => {
          const next = read(target.value);
          setTyped({ text: target.value });
          onChange?.('fault' in next ? { unread: target.value } : next.value);
        }}
        onBlur={(event) => {
          settle();
          onBlur?.(event);
        }}
        onPressEnter={(event) => {
          settle();
          onPressEnter?.(event);
        }}
      />
      <span id={noteId} aria-live="polite">
        {!isRefused && fault && <span className={styles.fault}>{say(fault)}</span>}
        {!isRefused && meant && bare(meant) !== bare(text) && (
          <span className={styles.reading}>{t('Read as {{value}}', { value: meant })}</span>
        )}
      </span>
    </span>
  );
}
