import { NumberInput, readValue } from '@agent-panel/ui/core';
import { milestoneTotal, type PaymentPlan } from '@agent-panel/validation/listings';
import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Input, Progress, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberField } from '../fields/number-field';
import formStyles from '../property-form.module.css';
import styles from './payment-plan-editor.module.css';

function Total({ planIndex, errors }: { planIndex: number; errors: ReactNode[] }): ReactNode {
  const { t } = useTranslation();
  const path = ['paymentPlans', planIndex, 'paymentMilestones'];
  const milestones =
    Form.useWatch<PaymentPlan['paymentMilestones'] | undefined>(path, { preserve: true }) ?? [];
  const total = milestoneTotal(milestones.map(({ pct }) => ({ pct: readValue(pct) })));
  const status = total > 100 ? 'exception' : 'normal';
  return (
    <div id={path.join('_')} className={`ant-form-item ${styles.total}`} tabIndex={-1}>
      <Progress
        percent={total}
        status={total === 100 ? 'success' : status}
        showInfo={false}
        aria-label={t('Milestone total')}
      />
      <span role="status">{t('Total: {{total}}% of 100%', { total })}</span>{' '}
      {errors[0] && (
        <Typography.Text type="danger" role="alert">
          {errors[0]}
        </Typography.Text>
      )}
    </div>
  );
}

export function PaymentPlanEditor({
  index,
  onRemove,
}: {
  index: number;
  onRemove(): void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      className={styles.plan}
      role="group"
      aria-label={t('Payment plan {{number}}', { number: index + 1 })}
    >
      <div className={formStyles.fields}>
        <Form.Item
          name={[index, 'name']}
          label={t('Plan Name')}
          required
          className={formStyles.half}
        >
          <Input dir="auto" placeholder={t('60/40 on handover')} />
        </Form.Item>
        <NumberField
          name={[index, 'resaleAvailablePCT']}
          kind="percent"
          label={t('Resale Allowed After (% paid)')}
          className={formStyles.half}
        />
        <Form.Item name={[index, 'note']} label={t('Note')} className={formStyles.whole}>
          <Input dir="auto" />
        </Form.Item>
      </div>
      <Form.List name={[index, 'paymentMilestones']}>
        {(milestones, { add, remove }, { errors }) => (
          <>
            <Typography.Paragraph>{t('Milestones')}</Typography.Paragraph>
            {milestones.map(({ key, name: row }) => (
              <div key={key} className={styles.milestone}>
                <Form.Item name={[row, 'name']}>
                  <Input
                    dir="auto"
                    aria-label={t('Milestone {{number}} name', { number: row + 1 })}
                  />
                </Form.Item>
                <Form.Item name={[row, 'pct']}>
                  <NumberInput
                    kind="percent"
                    suffix="%"
                    aria-label={t('Milestone {{number}} percentage', { number: row + 1 })}
                  />
                </Form.Item>
                <Button
                  type="text"
                  icon={<DeleteOutlined />}
                  aria-label={t('Remove milestone {{number}}', { number: row + 1 })}
                  onClick={() => remove(row)}
                />
              </div>
            ))}
            <Total planIndex={index} errors={errors} />
            <Flex gap="small" justify="space-between" wrap>
              <Button icon={<PlusOutlined aria-hidden />} onClick={() => add({})}>
                {t('Add Milestone')}
              </Button>
              <Button danger onClick={onRemove}>
                {t('Remove Plan')}
              </Button>
            </Flex>
          </>
        )}
      </Form.List>
    </div>
  );
}
