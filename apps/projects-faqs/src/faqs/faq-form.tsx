import { FAQ_LIMITS } from '@agent-panel/domain/listings';
import type { FaqText } from '@agent-panel/validation/listings';
import { Button, Flex, Form } from 'antd';
import type { KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CountedTextArea } from './counted-text-area';

export const isComplete = ({ question, answer }: FaqText): boolean =>
  question.trim() !== '' && answer.trim() !== '';

interface Props {
  draft: FaqText;
  submitLabel: string;
  isSaving: boolean;
  onChange(draft: FaqText): void;
  onSubmit(): void;
  onCancel(): void;
}

export function FaqForm({
  draft,
  submitLabel,
  isSaving,
  onChange,
  onSubmit,
  onCancel,
}: Props): ReactNode {
  const { t } = useTranslation();

  function submitOnControlEnter(event: KeyboardEvent<HTMLFormElement>): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || isSaving) return;
    const fields = Array.from(event.currentTarget.querySelectorAll('textarea'));
    fields.find(({ value }) => value.trim() === '')?.focus();
    onSubmit();
  }

  return (
    <Form layout="vertical" onFinish={onSubmit} onKeyDown={submitOnControlEnter}>
      <CountedTextArea
        label={t('Question')}
        limit={FAQ_LIMITS.question}
        rows={2}
        value={draft.question}
        onChange={(question) => onChange({ ...draft, question })}
      />
      <CountedTextArea
        label={t('Answer')}
        limit={FAQ_LIMITS.answer}
        rows={6}
        value={draft.answer}
        onChange={(answer) => onChange({ ...draft, answer })}
      />
      <Flex gap="small" justify="end">
        <Button onClick={onCancel}>{t('Cancel')}</Button>
        <Button type="primary" htmlType="submit" disabled={!isComplete(draft)} loading={isSaving}>
          {submitLabel}
        </Button>
      </Flex>
    </Form>
  );
}
