import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { useCan } from '@agent-panel/remote-kit';
import { FormDialog } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { CancellationInput, Deal } from '@agent-panel/validation/deals';
import { Button, Checkbox, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCancelDealMutation } from '../money/money-api';
import { useOptions } from '../use-options';
import { useMoveDealMutation } from './board-api';
import { stageLabels } from './stage-labels';
import { useAnnounce } from './use-announce';
import { useMove } from './use-move';

function LostDialog({
  deal: { id, version, inquiryId, hasMoney, received },
  onClose,
}: {
  deal: Deal;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [moveDeal] = useMoveDealMutation();
  const [cancelDeal] = useCancelDealMutation();
  const title = hasMoney ? t('Cancel the Deal') : t('Mark as Lost');
  return (
    <FormDialog<CancellationInput>
      title={title}
      description={
        hasMoney
          ? t(
              "Credit notes cancel its invoices, the agents' pay is taken back, and what was received is owed back.",
            )
          : t('If this deal held the listing, it becomes available again.')
      }
      submitLabel={title}
      success={t('Moved to {{stage}}', { stage: t('Lost') })}
      send={(values) =>
        (hasMoney
          ? cancelDeal({ id, body: { ...values, version } })
          : moveDeal({ id, body: { ...values, stage: 'lost', version } })
        )
          .unwrap()
          .then(announce)
      }
      onClose={onClose}
    >
      <Form.Item
        required
        name="reason"
        label={t('Reason')}
        extra={hasMoney && t('Credit notes show it.')}
      >
        <Input.TextArea dir="auto" rows={2} maxLength={CLIENT_LIMITS.note} />
      </Form.Item>
      {received > 0 && (
        <Form.Item name="keepsReceived" valuePropName="checked">
          <Checkbox>{t('We keep what was received, and so do the agents')}</Checkbox>
        </Form.Item>
      )}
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
  const { move, next } = useMove(deal, { type: 'primary' });
  const canMove = useCan('work-clients');
  const [isLosing, setIsLosing] = useState(false);

  return (
    <div className={styles.actions}>
      <Select
        aria-label={t('Stage')}
        style={{ inlineSize: 140 }}
        value={deal.stage}
        disabled={!canMove || deal.paidOn !== null}
        options={useOptions(stageLabels(deal.kind))}
        onChange={(stage) => (stage === 'lost' ? setIsLosing(true) : move(stage))}
      />
      {canMove && next}
      {deal.hasMoney && deal.canSettle && deal.stage !== 'lost' && (
        <Button danger onClick={() => setIsLosing(true)}>
          {t('Cancel the Deal')}
        </Button>
      )}
      {canMove && (
        <p className={styles.quiet} style={{ flexBasis: '100%' }}>
          {t("The listing's availability and the lead's status follow the stage.")}
        </p>
      )}
      {isLosing && <LostDialog deal={deal} onClose={() => setIsLosing(false)} />}
    </div>
  );
}
