import { CLIENT_LIMITS, DEAL_STAGES } from '@agent-panel/domain/deals';
import { DecisionButton, FormDialog } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Deal, StageInput } from '@agent-panel/validation/deals';
import { Checkbox, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMoveDealMutation } from './board-api';
import { NEXT_STEPS, STAGE_LABELS } from './stage-labels';
import { useAnnounce, useMove } from './use-move';

function LostDialog({
  deal: { id, version, inquiryId },
  onClose,
}: {
  deal: Deal;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [moveDeal] = useMoveDealMutation();
  return (
    <FormDialog<StageInput>
      title={t('Mark as Lost')}
      description={t('If this deal held the listing, it becomes available again.')}
      submitLabel={t('Mark as Lost')}
      success={t('Moved to {{stage}}', { stage: t('Lost') })}
      send={(values) =>
        moveDeal({ id, body: { ...values, stage: 'lost', version } })
          .unwrap()
          .then(announce)
      }
      onClose={onClose}
    >
      <Form.Item required name="reason" label={t('Reason')}>
        <Input.TextArea dir="auto" rows={2} maxLength={CLIENT_LIMITS.note} />
      </Form.Item>
      {inquiryId !== null && (
        <Form.Item name="isStillLooking" valuePropName="checked">
          <Checkbox>{t('The client is still looking, so keep their lead open')}</Checkbox>
        </Form.Item>
      )}
    </FormDialog>
  );
}

export function StageControls({ deal }: { deal: Deal }): ReactNode {
  const { t } = useTranslation();
  const { move, isMoving } = useMove(deal);
  const [isLosing, setIsLosing] = useState(false);
  const next = NEXT_STEPS[deal.stage];

  return (
    <div className={styles.actions}>
      <Select
        aria-label={t('Stage')}
        style={{ inlineSize: 140 }}
        value={deal.stage}
        disabled={deal.paidOn !== null}
        options={DEAL_STAGES.map((value) => ({ value, label: t(STAGE_LABELS[value]) }))}
        onChange={(stage) => (stage === 'lost' ? setIsLosing(true) : move(stage))}
      />
      {next && (
        <DecisionButton type="primary" loading={isMoving} onClick={() => move(next.stage)}>
          {t(next.label)}
        </DecisionButton>
      )}
      <p className={styles.quiet} style={{ flexBasis: '100%' }}>
        {t("The listing's availability and the lead's status follow the stage.")}
      </p>
      {isLosing && <LostDialog deal={deal} onClose={() => setIsLosing(false)} />}
    </div>
  );
}
