import { failureOf } from '@agent-panel/api-client';
import { LEAD_LIMITS } from '@agent-panel/domain/leads';
import type { LeadInput, ReadMessage } from '@agent-panel/validation/leads';
import { Form, Input } from 'antd';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReadMessageMutation } from '../leads-api';

interface Props {
  /** The form's first values, which the agent did not enter. */
  start: Partial<LeadInput>;
  /** A message that is there from the start. */
  shared?: string;
  onRead(read: ReadMessage): void;
}

/** Fills the form around it from a message. What the agent has entered in a field stays. */
export function PasteMessage({ start, shared = '', onRead }: Props): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<LeadInput>();
  const [readMessage, { data, error }] = useReadMessageMutation();
  const [text, setText] = useState(shared);
  const lastSent = useRef('');
  const filled = useRef<Record<string, unknown>>(start);

  async function read(given: string): Promise<void> {
    if (!given.trim() || given === lastSent.current) return;
    lastSent.current = given;
    const { data: found } = await readMessage(given.slice(0, LEAD_LIMITS.pasted));
    if (!found) lastSent.current = '';
    if (!found || given !== lastSent.current) return;

    const { listing, source, ...facts } = found;
    const values = { ...facts, propertyId: listing?.id ?? null, ...(source && { source }) };
    const now = form.getFieldsValue(true) as Record<string, unknown>;
    const free = Object.entries(values).filter(
      ([name]) => !now[name] || now[name] === filled.current[name],
    );
    filled.current = { ...filled.current, ...Object.fromEntries(free) };
    form.setFieldsValue(Object.fromEntries(free));
    onRead(found);
  }

  const readShared = useEffectEvent(read);
  useEffect(() => void readShared(shared), [shared]);

  function outcome(): string {
    if (error) return t(failureOf(error).message);
    if (!data) return t('From WhatsApp or a portal. It fills in the fields below.');
    return (data.phone ?? data.email)
      ? t('Filled in from the message. Check the fields before you save.')
      : t('The message has no phone number or email. Enter one below.');
  }

  return (
    <Form.Item
      label={t('Paste a message')}
      htmlFor="pasted-message"
      extra={<span role="status">{outcome()}</span>}
    >
      <Input.TextArea
        id="pasted-message"
        dir="auto"
        rows={2}
        value={text}
        onChange={({ target: { value } }) => {
          setText(value);
          // Phone keyboards paste without a paste event, so any leap in the text counts as one.
          if (Math.abs(value.length - text.length) > 1) void read(value);
        }}
        onBlur={() => read(text)}
      />
    </Form.Item>
  );
}
