import { clientReviewInput } from '@agent-panel/validation/marketplace';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSendReviewMutation } from '../marketplace-api';
import { VisitorForm } from '../visitor-form';
import { StarInput } from './star-input';

export function ReviewForm({ agentId }: { agentId: number }): ReactNode {
  const { t } = useTranslation();
  const [send] = useSendReviewMutation();
  return (
    <VisitorForm
      schema={clientReviewInput}
      submitLabel={t('Submit review')}
      thanks={{
        title: t('Thank you for your review'),
        description: t('It will appear here once it is approved.'),
      }}
      send={(review) => send({ ...review, agentId })}
    >
      <Form.Item name="rating" label={t('Rating')}>
        <StarInput />
      </Form.Item>
      <Form.Item name="authorName" label={t('Your name')} extra={t('Shown with your review.')}>
        <Input aria-required autoComplete="name" dir="auto" />
      </Form.Item>
      <Form.Item name="review" label={t('Your review')}>
        <Input.TextArea aria-required rows={4} dir="auto" />
      </Form.Item>
    </VisitorForm>
  );
}
