import { MONEY_LIMITS, spreadCheques, termFrom, type Cheque } from '@agent-panel/domain/deals';
import { DateInput, FormDialog, NumberInput, readValue } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { DealRow, TenancyInput } from '@agent-panel/validation/deals';
import { Form, Input } from 'antd';
import { Fragment, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeDealMutation, useMoveDealMutation } from './board-api';
import { useAnnounce } from './use-announce';

interface Values {
  tenancy: Partial<TenancyInput> & { cheques: Cheque[] };
  count: number | null;
}

/** The cheques follow the term, the rent and their number, and can then be corrected one by one. */
function Fields({ isNew }: { isNew: boolean }): ReactNode {
  const { t } = useTranslation();
  const form = Form.useFormInstance<Values>();
  const isEndFree = useRef(isNew);

  function spread(): void {
    const { tenancy, count: typed } = form.getFieldsValue();
    const [startsOn, rent, count] = [
      readValue(tenancy.startsOn),
      readValue(tenancy.rent),
      readValue(typed) ?? 0,
    ];
    if (!startsOn) return;
    const endsOn = readValue<string>(form.getFieldValue(['tenancy', 'endsOn']));
    if (
      !endsOn ||
      endsOn <= startsOn ||
      !rent ||
      !Number.isInteger(count) ||
      count < 0 ||
      count > MONEY_LIMITS.cheques
    )
      return;
    const cheques = spreadCheques({ startsOn, endsOn }, rent, count);
    form.setFieldValue(
      ['tenancy', 'cheques'],
      cheques.map((each, index) => ({ ...each, number: tenancy.cheques?.[index]?.number ?? null })),
    );
  }

  /** An end that nobody has chosen is a year after the start. */
  function followStart(typed: unknown): void {
    if (typeof typed === 'string' && isEndFree.current)
      form.setFieldValue(['tenancy', 'endsOn'], termFrom(typed).endsOn);
    spread();
  }

  function keepEnd(): void {
    isEndFree.current = false;
    spread();
  }

  return (
    <div className={styles.pair}>
      <Form.Item required name={['tenancy', 'startsOn']} label={t('Starts on')}>
        <DateInput onChange={followStart} />
      </Form.Item>
      <Form.Item required name={['tenancy', 'endsOn']} label={t('Ends on')}>
        <DateInput onChange={keepEnd} />
      </Form.Item>
      <Form.Item required name={['tenancy', 'rent']} label={t('Rent a year')}>
        <NumberInput kind="money" onChange={spread} />
      </Form.Item>
      <Form.Item name={['tenancy', 'deposit']} label={t('Deposit')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name={['tenancy', 'ejariNumber']} label={t('Ejari number')}>
        <Input dir="ltr" />
      </Form.Item>
      <Form.Item name="count" label={t('Number of cheques')}>
        <NumberInput kind="count" range={{ min: 0, max: MONEY_LIMITS.cheques }} onChange={spread} />
      </Form.Item>
      <Form.List name={['tenancy', 'cheques']}>
        {(rows, _, { errors }) => (
          <>
            {rows.map(({ key, name: row }) => (
              <Fragment key={key}>
                <Form.Item
                  required
                  name={[row, 'dueOn']}
                  label={t('Cheque {{number}}', { number: row + 1 })}
                  style={{ gridColumn: 1 }}
                >
                  <DateInput />
                </Form.Item>
                <Form.Item required name={[row, 'amount']} label={t('Amount')}>
                  <NumberInput kind="money" />
                </Form.Item>
                <Form.Item name={[row, 'number']} style={{ gridColumn: '1 / -1' }}>
                  <Input
                    dir="auto"
                    aria-label={t('Cheque number')}
                    placeholder={t('Cheque number')}
                  />
                </Form.Item>
              </Fragment>
            ))}
            <Form.ErrorList errors={errors} />
          </>
        )}
      </Form.List>
    </div>
  );
}

export function TenancyDialog({
  deal,
  isWinning,
  onClose,
}: {
  deal: DealRow;
  isWinning?: boolean;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [moveDeal] = useMoveDealMutation();
  const [changeDeal] = useChangeDealMutation();
  const [{ id, version, tenancy, price }] = useState(deal);

  async function send(values: Values): Promise<void> {
    const body = { tenancy: values.tenancy as TenancyInput, version };
    await (
      isWinning ? moveDeal({ id, body: { ...body, stage: 'won' } }) : changeDeal({ id, body })
    ).unwrap();
    announce();
  }

  return (
    <FormDialog<Values>
      title={t('Tenancy')}
      description={t(
        'A won lease makes the home tenanted until it ends, and each cheque becomes a reminder.',
      )}
      submitLabel={isWinning ? t('Win the Lease') : t('Save')}
      success={isWinning ? t('Moved to {{stage}}', { stage: t('Won') }) : t('Saved')}
      initialValues={{
        tenancy: { cheques: [], ...tenancy, rent: price },
        count: tenancy?.cheques.length ?? null,
      }}
      send={send}
      onClose={onClose}
    >
      <Fields isNew={tenancy === null} />
    </FormDialog>
  );
}
