import { dubaiDate } from '@agent-panel/domain/listings';
import { useCan } from '@agent-panel/remote-kit';
import {
  DateInput,
  DecisionButton,
  FormDialog,
  Tag,
  useAction,
  useFormat,
} from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal } from '@agent-panel/validation/deals';
import { Button, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMoneyQuery } from '../money/money-api';
import { useMarkPaidMutation } from './board-api';
import { TermsDialog } from './terms-dialog';

function Payment({ deal: { id, paidOn, canSettle, hasMoney } }: { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const format = useFormat();
  const [markPaid] = useMarkPaidMutation();
  const [isAsking, setIsAsking] = useState(false);
  const receipts = useMoneyQuery(id).data?.instalments.flatMap((each) => each.receipts) ?? [];
  // A receipt with a method is voided on its own paper.
  const isMarked = !hasMoney || receipts.some(({ method, isVoid }) => method === null && !isVoid);

  return (
    <div className={styles.actions}>
      {paidOn ? (
        <>
          <Tag color="success">{t('Paid on {{day}}', { day: format.date(paidOn) })}</Tag>
          {canSettle && isMarked && (
            <DecisionButton
              size="small"
              onClick={() => act(() => markPaid({ id, paidOn: null }), { success: t('Saved') })}
            >
              {t('Mark as Unpaid')}
            </DecisionButton>
          )}
        </>
      ) : canSettle ? (
        <Button type="primary" onClick={() => setIsAsking(true)}>
          {t('Mark as Paid')}
        </Button>
      ) : (
        <Tag>{t('Not paid yet. A manager records the payment.')}</Tag>
      )}
      {isAsking && (
        <FormDialog<{ paidOn: string | null }>
          title={t('Mark as Paid')}
          description={t(
            'All that is owed is recorded as received. The deal then stays as it is, unless you mark it as unpaid.',
          )}
          submitLabel={t('Save')}
          success={t('Commission marked as paid')}
          initialValues={{ paidOn: dubaiDate(new Date()) }}
          // A blank day must be refused, and null would mean unpaid.
          send={(values) => markPaid({ id, paidOn: values.paidOn ?? '' }).unwrap()}
          onClose={() => setIsAsking(false)}
        >
          <Form.Item required name="paidOn" label={t('Paid on')}>
            <DateInput />
          </Form.Item>
        </FormDialog>
      )}
    </div>
  );
}

export function DealCommission({ deal }: { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const aed = useAed();
  const [isEditing, setIsEditing] = useState(false);
  const {
    commission,
    feePercent,
    minimumFee,
    vatPercent,
    coBrokerName,
    coBrokerPercent,
    agentPercent,
  } = deal;
  const canChange = useCan('work-clients');
  const at = (percent: number): { percent: string } => ({ percent: format.number(percent, 4) });

  return (
    <TitledBox
      title={t('Commission')}
      action={
        canChange &&
        deal.paidOn === null && (
          <Button size="small" onClick={() => setIsEditing(true)}>
            {t('Edit Terms')}
          </Button>
        )
      }
    >
      <Facts
        items={[
          [
            commission.fee === minimumFee
              ? t('Fee, at the minimum')
              : t('Fee, {{percent}}%', at(feePercent + deal.ownerFeePercent)),
            aed(commission.fee),
          ],
          [t('VAT on top, {{percent}}%', at(vatPercent)), aed(commission.vat)],
          [t('Co-broker'), coBrokerName],
          [
            t('To the co-broker, {{percent}}%', at(coBrokerPercent)),
            coBrokerPercent > 0 && aed(commission.coBroker),
          ],
          [t('To the agent, {{percent}}% of the rest', at(agentPercent)), aed(commission.agent)],
          [t('To the firm'), agentPercent < 100 && aed(commission.firm)],
        ]}
      />
      {deal.stage === 'won' && <Payment deal={deal} />}
      {isEditing && <TermsDialog deal={deal} onClose={() => setIsEditing(false)} />}
    </TitledBox>
  );
}
