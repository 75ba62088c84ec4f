import { callLink, emailLink, whatsAppLink } from '@agent-panel/domain/core';
import type { ContactKind, ContactOutcome } from '@agent-panel/domain/leads';
import { RowButton, RowLink } from '@agent-panel/ui/core';
import { MailOutlined, PhoneOutlined, WhatsAppOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useContactLog } from './contact-log';
import { GivenOutcome, OutcomeRow, type Answer } from './outcome-row';
import styles from './records.module.css';

interface Props {
  name: string;
  phone: string | null;
  email?: string | null;
  greeting?: string;
  subject?: string;
  /** `plain` for a table's row, `labelled` where there is room for words. */
  look?: 'plain' | 'labelled';
  size?: 'small';
  /** The lead on which a press is logged, as its first response if it is new. */
  inquiryId?: number | null;
  /** An earlier press whose outcome the server still waits for. */
  pending?: ContactKind | null;
  doNotContact?: boolean;
}

/** Call, WhatsApp and Email. After the first two, a row asks how it went: put them in a flex box that wraps. */
export function ReachButtons({
  name,
  phone,
  email,
  greeting,
  subject,
  look,
  size,
  inquiryId,
  pending = null,
  doNotContact = false,
}: Props): ReactNode {
  const { t } = useTranslation();
  const log = useContactLog(inquiryId);
  const [asking, setAsking] = useState(pending && { kind: pending, corrects: false });
  const [answer, setAnswer] = useState<Answer & { kind: ContactKind }>();
  const [lastPending, setLastPending] = useState(pending);
  const isSaving = answer !== undefined && answer.followUpAt === undefined;
  if (pending !== lastPending) {
    setLastPending(pending);
    if (!isSaving && !asking?.corrects) setAsking(pending && { kind: pending, corrects: false });
  }

  function press(kind: ContactKind): void {
    const awaitsOutcome = kind !== 'emailed';
    if (inquiryId && awaitsOutcome) setAsking({ kind, corrects: false });
    void log({ kind, awaitsOutcome });
  }

  async function choose(outcome: ContactOutcome): Promise<void> {
    if (!asking) return;
    setAsking(null);
    setAnswer({ outcome, kind: asking.kind });
    const lead = await log({ ...asking, outcome });
    setAnswer(lead && { outcome, kind: asking.kind, followUpAt: lead.followUpAt });
    if (!lead) setAsking(asking);
  }

  const ways = [
    {
      kind: 'called',
      way: t('Call'),
      icon: <PhoneOutlined aria-hidden />,
      href: phone && callLink(phone),
    },
    {
      kind: 'messaged',
      way: t('WhatsApp'),
      icon: <WhatsAppOutlined aria-hidden />,
      href: phone && whatsAppLink(phone, greeting),
      target: '_blank',
    },
    {
      kind: 'emailed',
      way: t('Email'),
      icon: <MailOutlined aria-hidden />,
      href: email && emailLink(email, subject),
    },
  ] as const;
  return (
    <>
      <span className={styles.actions} style={look && { display: 'contents' }}>
        {ways.map(({ kind, way, href, icon, ...link }) => {
          if (!href) return null;
          const shown = {
            isQuiet: look === 'plain',
            isSmall: size === 'small',
            'aria-label': `${way} ${name}`,
            children: (
              <>
                {icon}
                {look === 'labelled' && way}
              </>
            ),
          };
          return doNotContact ? (
            <RowButton key={way} {...shown} disabled title={t('Do not contact')} />
          ) : (
            <RowLink
              key={way}
              {...shown}
              {...link}
              href={href}
              rel="noreferrer"
              title={way}
              onClick={() => press(kind)}
            />
          );
        })}
      </span>
      {asking && !doNotContact && <OutcomeRow name={name} onChoose={choose} />}
      {!asking && answer && (
        <GivenOutcome
          answer={answer}
          onChange={() => setAsking({ kind: answer.kind, corrects: true })}
        />
      )}
    </>
  );
}
