import { LEAD_LIMITS, USUAL_VIEWING_MINUTES } from '@agent-panel/domain/leads';
import { FormDialog, NumberInput } from '@agent-panel/ui/core';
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
import { useSaveViewingMutation } from '../leads-api';

interface Props {
  inquiryId: number;
  /** Left out for a new one. */
  viewing: Viewing | undefined;
  onClose(): void;
}

export function ViewingDialog({ inquiryId, viewing, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [saveViewing] = useSaveViewingMutation();
  const send = (
    values: Omit<ViewingInput, 'startsAt'> & { startsAt: WallClock },
  ): Promise<Viewing> =>
    saveViewing({
      inquiryId,
      id: viewing?.id,
      body: { ...values, startsAt: toUtc(values.startsAt) },
    }).unwrap();

  return (
    <FormDialog
      title={viewing ? t('Change the Viewing') : t('Book a Viewing')}
      description={t('The prospect is not told. You can send them the calendar file afterwards.')}
      submitLabel={t('Save Viewing')}
      success={t('Viewing saved')}
      initialValues={
        viewing
          ? {
              minutes: viewing.minutes,
              place: viewing.place,
              startsAt: toWallClock(viewing.startsAt),
            }
          : { minutes: USUAL_VIEWING_MINUTES }
      }
      send={send}
      onClose={onClose}
    >
      <TimeField name="startsAt" label={t('Start time')} />
      <Form.Item required name="minutes" label={t('Length in minutes')}>
        <NumberInput kind="count" />
      </Form.Item>
      <Form.Item name="place" label={t('Meeting place')}>
        <Input dir="auto" maxLength={LEAD_LIMITS.place} />
      </Form.Item>
      <OverlapWarning inquiryId={inquiryId} viewingId={viewing?.id} />
    </FormDialog>
  );
}
