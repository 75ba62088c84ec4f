import { FILE_LIMITS, REPORTED_CASH } from '@agent-panel/domain/deals';
import { DateInput, FormDialog, NumberInput, useFormat } from '@agent-panel/ui/core';
import { TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { DealFile, PaymentsInput } from '@agent-panel/validation/deals';
import { Alert, Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormRows } from '../../form-rows';
import { useOptions } from '../../use-options';
import { complianceApi } from '../compliance-api';
import { PRICE_METHOD_LABELS } from '../compliance-labels';

export function FilePayments({ id, file }: { id: number; file: DealFile }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const methods = useOptions(PRICE_METHOD_LABELS);
  const [setPayments] = complianceApi.useSetPaymentsMutation();
  const [setReport] = complianceApi.useSetReportMutation();
  const [form, setForm] = useState<'payments' | 'report'>();
  const dialog = { submitLabel: t('Save'), success: t('Saved'), onClose: () => setForm(undefined) };
  const { payments, needsReport, reportReference, canDecide } = file;
  const rule = t(
    'Cash that adds up to {{amount}}, or any virtual asset, calls for a Real Estate Activity Report.',
    { amount: aed(REPORTED_CASH) },
  );
  return (
    <TitledBox
      title={t('How the price was paid')}
      action={
        <Button size="small" onClick={() => setForm('payments')}>
          {t('Record Payments')}
        </Button>
      }
    >
      {payments.length === 0 && <p className={styles.quiet}>{rule}</p>}
      <ul className={styles.rows}>
        {payments.map(({ method, amount, paidOn, reference }, at) => (
          <li key={at}>
            <span className={styles.words}>
              {t(PRICE_METHOD_LABELS[method])}
              <span className={styles.quiet}>
                {format.date(paidOn)} {reference && '· '}
                <bdi>{reference}</bdi>
              </span>
            </span>
            {aed(amount)}
          </li>
        ))}
      </ul>
      {(needsReport || reportReference) && (
        <Alert
          showIcon
          type={reportReference ? 'success' : 'warning'}
          title={
            reportReference
              ? t('Reported as {{reference}}', { reference: reportReference })
              : t('Flagged for a Real Estate Activity Report')
          }
          description={
            canDecide && (
              <Button size="small" onClick={() => setForm('report')}>
                {t('Record Its Reference')}
              </Button>
            )
          }
        />
      )}
      {form === 'payments' && (
        <FormDialog<PaymentsInput>
          {...dialog}
          title={t('How the price was paid')}
          description={rule}
          initialValues={{ payments }}
          send={(body) => setPayments({ id, body }).unwrap()}
        >
          <FormRows
            name="payments"
            title={t('Payments')}
            addLabel={t('Add a Payment')}
            max={FILE_LIMITS.payments}
          >
            {(row) => (
              <>
                <Form.Item required name={[row, 'method']} label={t('Method')}>
                  <Select options={methods} popupMatchSelectWidth={false} />
                </Form.Item>
                <Form.Item required name={[row, 'amount']} label={t('Amount')}>
                  <NumberInput kind="money" />
                </Form.Item>
                <Form.Item required name={[row, 'paidOn']} label={t('Paid on')}>
                  <DateInput />
                </Form.Item>
                <Form.Item name={[row, 'reference']} label={t('Reference')}>
                  <Input dir="auto" />
                </Form.Item>
              </>
            )}
          </FormRows>
        </FormDialog>
      )}
      {form === 'report' && (
        <FormDialog<{ reference: string | null }>
          {...dialog}
          title={t('Real Estate Activity Report')}
          description={t('File the report in goAML yourself, and keep its reference here.')}
          initialValues={{ reference: reportReference }}
          send={(body) => setReport({ id, body }).unwrap()}
        >
          <Form.Item name="reference" label={t('Reference')}>
            <Input dir="auto" />
          </Form.Item>
        </FormDialog>
      )}
    </TitledBox>
  );
}
