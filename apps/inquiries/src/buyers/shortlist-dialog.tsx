import { CLIENT_LIMITS } from '@agent-panel/domain/deals';
import { FormDialog } from '@agent-panel/ui/core';
import { ShareLink, RecordDialog, recordStyles as styles } from '@agent-panel/ui/deals';
import type { SentShortlist, ShortlistInput } from '@agent-panel/validation/deals';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LeadSelect } from '../record-selects';
import { useBuyerQuery, useMakeShortlistMutation } from './buyers-api';

interface Props {
  listingIds: number[];
  /** Left out, the dialog asks for the client. */
  inquiryId?: number;
  /** In place of `onClose`, once there is a link. */
  onSent?(): void;
  onClose(): void;
}

type Made = { inquiryId: number } & Pick<SentShortlist, 'link'>;

function MadeLink({
  made: { inquiryId, link },
  onClose,
}: {
  made: Made;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const phone = useBuyerQuery(inquiryId).currentData?.phone ?? null;
  return (
    <RecordDialog title={t('Send This Link')} onClose={onClose}>
      <p className={styles.quiet}>
        {t(
          "Nothing has been sent yet. The client's answers will show on their lead and their timeline.",
        )}
      </p>
      {link && <ShareLink link={link} phone={phone} greeting={t('I picked these for you:')} />}
    </RecordDialog>
  );
}

function Picked({ total }: { total: number }): ReactNode {
  const { t } = useTranslation();
  return <strong>{t('Properties: {{total}}', { total })}</strong>;
}

export function ShortlistDialog({
  listingIds,
  inquiryId,
  onClose,
  onSent = onClose,
}: Props): ReactNode {
  const { t } = useTranslation();
  const [makeShortlist] = useMakeShortlistMutation();
  const [made, setMade] = useState<Made>();

  async function send(values: ShortlistInput): Promise<Made> {
    const input = { ...values, listingIds, inquiryId: inquiryId ?? values.inquiryId };
    return { ...(await makeShortlist(input).unwrap()), inquiryId: input.inquiryId };
  }

  if (made) return <MadeLink made={made} onClose={onSent} />;
  return (
    <FormDialog<ShortlistInput, Made>
      title={t('Send to a client')}
      description={t(
        'One link to all of them, on which the client says what they like and asks for viewings.',
      )}
      submitLabel={t('Make the Link')}
      success={t('Link made')}
      send={send}
      onSaved={setMade}
      onClose={onClose}
    >
      {/* A field, so that a refusal of the properties has its place. */}
      <Form.Item name="listingIds">
        <Picked total={listingIds.length} />
      </Form.Item>
      {inquiryId === undefined && (
        <Form.Item required name="inquiryId" label={t('Client')}>
          <LeadSelect />
        </Form.Item>
      )}
      <Form.Item name="note" label={t('A note for the client')}>
        <Input.TextArea dir="auto" rows={3} maxLength={CLIENT_LIMITS.note} />
      </Form.Item>
    </FormDialog>
  );
}
