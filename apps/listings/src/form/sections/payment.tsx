import { PRE_HANDOVER_PERCENTAGES } from '@agent-panel/domain/core';
import { MAX_PAYMENT_PLANS } from '@agent-panel/validation/listings';
import { PlusOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Field } from '../fields/field';
import { FormCard } from '../fields/layout';
import { RichTextInput } from '../fields/rich-text-input';
import { useFormScope, useIsInherited } from '../form-context';
import styles from '../property-form.module.css';
import { useHasSaleTerms } from '../use-sale-type';
import { PaymentPlanEditor } from './payment-plan-editor';

export function Payment(): ReactNode {
  const { t } = useTranslation();
  const { isProject } = useFormScope();
  const isInherited = useIsInherited();
  const hasSaleTerms = useHasSaleTerms();
  const newPlan = { paymentMilestones: [{ name: t('On booking') }, { name: t('On handover') }] };
  if (!hasSaleTerms) return null;

  return (
    <FormCard title={t('Payment')}>
      <div className={styles.fields}>
        <Field
          name="preHandoverPaymentPCT"
          label={t('Pre-Handover Payment')}
          className={styles.half}
        >
          <Select
            allowClear
            virtual={false}
            disabled={isInherited('preHandoverPaymentPCT')}
            labelRender={({ value }) => `${value}%`}
            options={PRE_HANDOVER_PERCENTAGES.map((value) => ({ value, label: `${value}%` }))}
          />
        </Field>
        <Field name="paymentPlanDetails" label={t('Payment Plan Details')} className={styles.whole}>
          <RichTextInput
            label={t('Payment Plan Details')}
            disabled={isInherited('paymentPlanDetails')}
          />
        </Field>
      </div>
      {!isProject && (
        <Form.List name="paymentPlans">
          {(plans, { add, remove }) => (
            <Flex vertical gap="middle">
              {plans.map(({ key, name }) => (
                <PaymentPlanEditor key={key} index={name} onRemove={() => remove(name)} />
              ))}
              <Button
                type="dashed"
                icon={<PlusOutlined aria-hidden />}
                disabled={plans.length >= MAX_PAYMENT_PLANS}
                onClick={() => add(newPlan)}
              >
                {t('Add Payment Plan')}
              </Button>
            </Flex>
          )}
        </Form.List>
      )}
    </FormCard>
  );
}
