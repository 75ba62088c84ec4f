import { LEAD_LIMITS, VIEWING_OUTCOMES } from '@agent-panel/domain/leads';
import { FormDialog } from '@agent-panel/ui/core';
import { OUTCOMES } from '@agent-panel/ui/deals';
import type { DiaryEntry, OutcomeInput } from '@agent-panel/validation/leads';
import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRecordOutcomeMutation } from './viewings-api';

export function OutcomeDialog({
  viewing,
  onClose,
}: {
  viewing: DiaryEntry;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [record] = useRecordOutcomeMutation();
  const { id, outcome, feedback, isShared } = viewing;
  return (
    <FormDialog<OutcomeInput>
      title={t('How did it go?')}
      description={t("It goes on the client's timeline.")}
      submitLabel={t('Save')}
      success={t('Outcome saved')}
      initialValues={{ outcome, feedback, isShared }}
      send={(body) => record({ id, body }).unwrap()}
      onClose={onClose}
    >
      <Form.Item name="outcome" label={t('Outcome')}>
        <Select
          allowClear
          options={VIEWING_OUTCOMES.map((value) => ({ value, label: t(OUTCOMES[value].label) }))}
        />
      </Form.Item>
      <Form.Item name="feedback" label={t('Feedback')}>
        <Input.TextArea dir="auto" rows={3} maxLength={LEAD_LIMITS.message} />
      </Form.Item>
      <Form.Item
        name="isShared"
        valuePropName="checked"
        extra={t('Leave out anything that would tell who the client is.')}
      >
        <Checkbox>{t("Show both on the owner's report")}</Checkbox>
      </Form.Item>
    </FormDialog>
  );
}
