import { MONEY_LIMITS } from '@agent-panel/domain/deals';
import { DateInput, FormDialog, NumberInput } from '@agent-panel/ui/core';
import type { Deal, DealMoney, InstalmentsInput, SharesInput } from '@agent-panel/validation/deals';
import { Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormRows } from '../form-rows';
import { useOptions } from '../use-options';
import { usePayeesQuery, useSetInstalmentsMutation, useSetSharesMutation } from './money-api';
import { PAYER_LABELS, SHARE_LABELS } from './money-labels';

interface Props {
  deal: Deal;
  money: DealMoney;
  onClose(): void;
}

export function InstalmentsDialog({ deal, money, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [save] = useSetInstalmentsMutation();
  const [version] = useState(deal.version);
  const payers = useOptions(PAYER_LABELS);
  return (
    <FormDialog<InstalmentsInput>
      title={t('Edit Instalments')}
      description={t('Before VAT, they must add up to the fee.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={{
        instalments: money.instalments.map(({ id, label, payer, amount, dueOn }) => ({
          id,
          label,
          payer,
          amount,
          dueOn: dueOn ?? '',
        })),
      }}
      send={(values) => save({ id: deal.id, body: { ...values, version } }).unwrap()}
      onClose={onClose}
    >
      <FormRows
        name="instalments"
        title={t('Instalments')}
        addLabel={t('Add an Instalment')}
        max={MONEY_LIMITS.instalments}
        blank={{ payer: money.instalments[0]?.payer }}
      >
        {(row) => (
          <>
            <Form.Item hidden name={[row, 'id']}>
              <Input />
            </Form.Item>
            <Form.Item required name={[row, 'payer']} label={t('Payer')}>
              <Select options={payers} />
            </Form.Item>
            <Form.Item required name={[row, 'amount']} label={t('Amount')}>
              <NumberInput kind="money" />
            </Form.Item>
            <Form.Item required name={[row, 'dueOn']} label={t('Due on')}>
              <DateInput />
            </Form.Item>
            <Form.Item name={[row, 'label']} label={t('Description')}>
              <Input dir="auto" />
            </Form.Item>
          </>
        )}
      </FormRows>
    </FormDialog>
  );
}

export function SharesDialog({ deal, money, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [save] = useSetSharesMutation();
  const [version] = useState(deal.version);
  const { data: payees = [], isFetching } = usePayeesQuery(undefined);
  const roles = useOptions(SHARE_LABELS);
  const names = new Map([
    ...payees.filter(({ isMember }) => isMember).map(({ id, name }) => [id, name] as const),
    ...money.shares.map(({ memberId, name }) => [memberId, name] as const),
  ]);
  const members = [...names].map(([value, label]) => ({ value, label }));
  return (
    <FormDialog<SharesInput>
      title={t('Edit Shares')}
      description={t(
        'Each member is credited with a part of the deal, and is paid their share of that part.',
      )}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={{ shares: money.shares }}
      send={(values) => save({ id: deal.id, body: { ...values, version } }).unwrap()}
      onClose={onClose}
    >
      <FormRows
        name="shares"
        title={t('Shares')}
        addLabel={t('Add a Member')}
        max={MONEY_LIMITS.shares}
      >
        {(row) => (
          <>
            <Form.Item required name={[row, 'memberId']} label={t('Member')}>
              <Select
                showSearch={{ optionFilterProp: 'label' }}
                loading={isFetching}
                options={members}
              />
            </Form.Item>
            <Form.Item required name={[row, 'role']} label={t('Role')}>
              <Select options={roles} />
            </Form.Item>
            <Form.Item required name={[row, 'part']} label={t('Part of the deal, %')}>
              <NumberInput kind="percent" />
            </Form.Item>
            <Form.Item name={[row, 'percent']} label={t("Agent's share, %")}>
              <NumberInput kind="percent" placeholder={t('Their usual')} />
            </Form.Item>
          </>
        )}
      </FormRows>
    </FormDialog>
  );
}
