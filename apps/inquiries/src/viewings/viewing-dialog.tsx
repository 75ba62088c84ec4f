import { LEAD_LIMITS, USUAL_VIEWING_MINUTES } from '@agent-panel/domain/leads';
import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import {
  OverlapWarning,
  TimeField,
  toUtc,
  toWallClock,
  type WallClock,
} from '@agent-panel/ui/leads';
import type { Viewing, ViewingInput } from '@agent-panel/validation/leads';
import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LeadSelect, StockSelect } from '../record-selects';
import { useSaveViewingMutation } from './viewings-api';

interface Values extends Omit<ViewingInput, 'startsAt'> {
  inquiryId: number;
  startsAt: WallClock;
}

/** For the client that the form has by now. */
function Overlaps({ known }: { known: Partial<Viewing> }): ReactNode {
  const chosen = Form.useWatch<number | undefined>('inquiryId');
  return <OverlapWarning inquiryId={known.inquiryId ?? chosen} viewingId={known.id} />;
}

/** `known` is the viewing to change, or as much of a new one as the opener knows. */
export function ViewingDialog({
  known,
  onClose,
}: {
  known: Partial<Viewing>;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();

  const [saveViewing] = useSaveViewingMutation();
  const { id, startsAt, listingId, place, minutes = USUAL_VIEWING_MINUTES } = known;

  async function send({ inquiryId, ...values }: Values): Promise<void> {
    const body = { ...values, startsAt: toUtc(values.startsAt) };
    await saveViewing({ id, inquiryId: known.inquiryId ?? inquiryId, body }).unwrap();
  }

  return (
    <FormDialog<Values>
      title={id ? t('Change the Viewing') : t('Book a Viewing')}
      description={t('The client is not told. You can confirm it with a template afterwards.')}
      submitLabel={t('Save Viewing')}
      success={t('Viewing saved')}
      initialValues={{
        minutes,
        place,
        listingId: listingId ?? undefined,
        startsAt: startsAt ? toWallClock(startsAt) : undefined,
      }}
      send={send}
      onClose={onClose}
    >
      {known.inquiryId === undefined && (
        <Form.Item
          name="inquiryId"
          label={t('Client')}
          rules={[{ required: true, message: t('Choose a client.') }]}
        >
          <LeadSelect />
        </Form.Item>
      )}
      <Form.Item
        name="listingId"
        label={t('Property')}
        extra={!listingId && !id && t('Left blank, the one that they asked about.')}
      >
        <StockSelect savedName={known.listingName} />
      </Form.Item>
      <TimeField name="startsAt" label={t('Start time')} />
      <div className={styles.pair}>
        <Form.Item required name="minutes" label={t('Length in minutes')}>
          <NumberInput kind="count" />
        </Form.Item>
        <Form.Item name="place" label={t('Meeting place')}>
          <Input dir="auto" maxLength={LEAD_LIMITS.place} />
        </Form.Item>
      </div>
      <Overlaps known={known} />
    </FormDialog>
  );
}
