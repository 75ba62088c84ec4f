import { whatsAppLink } from '@agent-panel/domain/core';
import { schedule, toDirhams, toFils } from '@agent-panel/domain/deals';
import { dubaiDate } from '@agent-panel/domain/listings';
import { DateInput, NumberInput, readValue, useFormat } from '@agent-panel/ui/core';
import { Facts, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, SoldProject } from '@agent-panel/validation/deals';
import { Button, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FigureTable } from '../papers/figure-table';
import { PaperDialog } from '../papers/paper-dialog';
import { LeadSelect } from '../record-selects';
import { useLeadQuery } from './projects-api';

/** One unit's payment plan, to send or print. Nothing is stored. */
export function PlanDialog({
  project,
  deal,
  onClose,
}: {
  project: SoldProject;
  deal?: Deal;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [format, aed] = [useFormat(), useAed()];
  const [values, setValues] = useState({
    unit: deal?.listingName ?? '',
    price: deal?.price ?? null,
    bookedOn: deal?.bookedOn ?? dubaiDate(new Date()),
    inquiryId: deal?.inquiryId,
  });
  const lead = useLeadQuery(values.inquiryId ?? 0, { skip: !values.inquiryId });
  const [price, bookedOn] = [readValue(values.price), readValue(values.bookedOn)];
  const rows =
    price && price > 0 && bookedOn
      ? schedule(project.paymentPlan, toFils(price), bookedOn).map(
          ({ name, percent, dueOn, fils }) => [
            `${name} (${percent}%)`,
            dueOn ? format.date(dueOn) : t('Date to follow'),
            aed(toDirhams(fils)),
          ],
        )
      : [];
  const heading = [project.name, values.unit, price && aed(price)].filter(Boolean).join(' · ');
  const message = [`${t('Payment Plan')}: ${heading}`, ...rows.map((row) => row.join(' · '))].join(
    '\n',
  );
  const phone = (values.inquiryId && lead.currentData?.phone) || '';

  const controls = (
    <Form
      name="plan"
      layout="vertical"
      className={styles.pair}
      initialValues={values}
      onValuesChange={(_, all) => setValues(all)}
    >
      <Form.Item name="unit" label={t('Unit')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item required name="price" label={t('Price')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item required name="bookedOn" label={t('Booked on')}>
        <DateInput />
      </Form.Item>
      <Form.Item name="inquiryId" label={t('Client')}>
        <LeadSelect allowClear savedName={deal?.clientName} />
      </Form.Item>
    </Form>
  );
  const send = (
    <Button
      disabled={rows.length === 0}
      href={whatsAppLink(phone, message)}
      target="_blank"
      rel="noreferrer"
    >
      {t('Send by WhatsApp')}
    </Button>
  );

  return (
    <PaperDialog title={t('Payment Plan')} controls={controls} actions={send} onClose={onClose}>
      <Facts
        items={[
          [t('Project'), project.name],
          [t('Developer'), project.developerName],
          [t('Unit'), values.unit || null],
          [t('Price'), price && aed(price)],
        ]}
      />
      <FigureTable head={[t('Step'), t('Due on'), t('Amount')]} rows={rows} />
    </PaperDialog>
  );
}
