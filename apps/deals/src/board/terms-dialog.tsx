import { changedFields, FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, DealChange } from '@agent-panel/validation/deals';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeDealMutation } from './board-api';
import { useAnnounce } from './use-announce';

export function TermsDialog({ deal, onClose }: { deal: Deal; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [changeDeal] = useChangeDealMutation();
  const [opened] = useState(deal);
  const percents = [
    ['feePercent', t('Fee, %')],
    ...(deal.kind === 'off-plan' ? [] : [['ownerFeePercent', t('Fee from the owner too, %')]]),
    ['vatPercent', t('VAT, %')],
    ['coBrokerPercent', t("Co-broker's share, %")],
  ];

  return (
    <FormDialog<DealChange>
      title={t('Edit Terms')}
      description={t(
        "The fee is split before VAT: the co-broker first, then the agent's share of the rest, then the firm.",
      )}
      submitLabel={t('Save')}
      success={t('Terms saved')}
      initialValues={opened as DealChange}
      send={(values) =>
        changeDeal({ id: deal.id, body: changedFields(values, opened) })
          .unwrap()
          .then(announce)
      }
      onClose={onClose}
    >
      <div className={styles.pair}>
        <Form.Item required name="price" label={deal.isRental ? t('Rent a year') : t('Price')}>
          <NumberInput kind="money" />
        </Form.Item>
        <Form.Item name="minimumFee" label={t('Minimum fee')}>
          <NumberInput kind="money" />
        </Form.Item>
        {percents.map(([name, label]) => (
          <Form.Item key={name} required name={name} label={label}>
            <NumberInput kind="percent" />
          </Form.Item>
        ))}
        <Form.Item
          required
          name="agentPercent"
          label={t("Agent's share, %")}
          extra={!deal.canSettle && t('A manager sets this.')}
        >
          <NumberInput kind="percent" disabled={!deal.canSettle} />
        </Form.Item>
      </div>
      <Form.Item name="coBrokerName" label={t('Co-broker')}>
        <Input dir="auto" />
      </Form.Item>
    </FormDialog>
  );
}
