import { failureOf } from '@agent-panel/api-client';
import { EmptyState, LoadFailure, useFormat } from '@agent-panel/ui/core';
import type { Faq } from '@agent-panel/validation/listings';
import {
  DeleteOutlined,
  EditOutlined,
  PlusOutlined,
  QuestionCircleOutlined,
} from '@ant-design/icons';
import { Button, Collapse, Flex, Skeleton, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFaqsQuery } from '../projects-api';

const AS_TYPED = { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' } as const;

interface Props {
  propertyId: number;
  onAdd(): void;
  onEdit(faq: Faq): void;
  onDelete(faq: Faq): void;
}

export function FaqList({ propertyId, onAdd, onEdit, onDelete }: Props): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { data: faqs, error, refetch } = useFaqsQuery(propertyId);

  if (error)
    return (
      <LoadFailure
        title={t('Failed to load FAQs. Please try again.')}
        description={
          failureOf(error).kind === 'http'
            ? t('Error fetching FAQs: {{status}}', { status: failureOf(error).status })
            : undefined
        }
        error={error}
        onRetry={refetch}
      />
    );
  if (!faqs) return <Skeleton active />;

  const addButton = (
    <Button type="primary" icon={<PlusOutlined aria-hidden />} onClick={onAdd}>
      {t('Add New FAQ')}
    </Button>
  );
  if (faqs.length === 0) {
    return (
      <EmptyState
        icon={<QuestionCircleOutlined />}
        title={t('No FAQs Found')}
        description={t('Answer the questions that buyers and tenants ask most.')}
      >
        {addButton}
      </EmptyState>
    );
  }

  const items = faqs.map((faq) => ({
    key: faq.id,
    label: (
      <Flex vertical>
        <Typography.Text strong style={AS_TYPED}>
          <bdi>{faq.question}</bdi>
        </Typography.Text>
        <Typography.Text type="secondary">
          {t('Last updated {{time}}', { time: format.dateTime(faq.updated ?? faq.created) })}
        </Typography.Text>
      </Flex>
    ),
    children: (
      <>
        <p dir="auto" style={{ ...AS_TYPED, marginBlockStart: 0 }}>
          {faq.answer}
        </p>
        <Flex gap="small">
          <Button icon={<EditOutlined aria-hidden />} onClick={() => onEdit(faq)}>
            {t('Edit')}
          </Button>
          <Button danger icon={<DeleteOutlined aria-hidden />} onClick={() => onDelete(faq)}>
            {t('Delete')}
          </Button>
        </Flex>
      </>
    ),
  }));

  return (
    <Flex vertical gap="middle">
      <Flex wrap gap="small" align="center" justify="space-between">
        <Typography.Text strong>
          {t('Property FAQs ({{total}})', { total: faqs.length })}
        </Typography.Text>
        {addButton}
      </Flex>
      <Collapse expandIconPlacement="end" items={items} />
    </Flex>
  );
}
