import { directionsLink } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { formatDate, lazyDialog, Tag, useAction, useFormat } from '@agent-panel/ui/core';
import { OUTCOMES, ReachButtons, recordStyles as styles } from '@agent-panel/ui/deals';
import type { DiaryEntry } from '@agent-panel/validation/leads';
import { EllipsisOutlined, EnvironmentOutlined } from '@ant-design/icons';
import { Button, Dropdown } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TemplateDialog } from '../messages/template-button';
import { useTimes } from '../use-times';
import { ViewingDialog } from './viewing-dialog';
import { useCancelViewingMutation } from './viewings-api';

const OutcomeDialog = lazyDialog(async () => (await import('./outcome-dialog')).OutcomeDialog);

export function ViewingCard({
  viewing,
  showsDay = false,
}: {
  viewing: DiaryEntry;
  showsDay?: boolean;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const act = useAction();
  const { navigation, session } = useHost();
  const format = useFormat();
  const [cancel] = useCancelViewingMutation();
  const [open, setOpen] = useState<'outcome' | 'change' | 'confirm'>();
  const close = (): void => setOpen(undefined);
  const {
    id,
    inquiryId,
    startsAt,
    minutes,
    name,
    listingName,
    place,
    agentId,
    agentName,
    outcome,
    overlaps,
  } = viewing;
  const { phone, doNotContact, unitNumber, keys, listingAgentName, destination } = viewing;
  const { dayAndTime, isPast } = useTimes();
  const access = keys
    ? t('Keys: {{keys}}', { keys })
    : listingAgentName && t('Keys: ask {{name}}', { name: listingAgentName });
  const time = showsDay
    ? dayAndTime(startsAt)
    : formatDate(startsAt, `${i18n.language}-AE`, { timeStyle: 'short' });

  const askToCancel = (): Promise<boolean> =>
    act(() => cancel(id), {
      ask: {
        title: t('Cancel this viewing?'),
        content: format.dateTime(startsAt),
        okText: t('Yes, cancel it'),
        isDanger: true,
      },
      success: t('Viewing cancelled'),
    });
  const items = [
    {
      key: 'lead',
      label: t('Open the lead'),
      onClick: () => navigation.openSection('inquiries', { open: inquiryId }),
    },
    {
      key: 'confirm',
      label: t('Confirm by WhatsApp'),
      disabled: !phone || doNotContact || isPast(startsAt),
      onClick: () => setOpen('confirm'),
    },
    { key: 'change', label: t('Change'), onClick: () => setOpen('change') },
    { key: 'cancel', label: t('Cancel viewing'), onClick: askToCancel },
  ];

  return (
    <article className={styles.box} aria-label={name}>
      <div className={styles.words} style={{ flex: 'none' }}>
        <span>
          <strong>
            <time dateTime={startsAt}>{time}</time>
          </strong>{' '}
          <span className={styles.quiet}>{t('{{minutes}} min', { minutes })}</span>
        </span>
        <bdi>{name}</bdi>
        {[
          listingName,
          unitNumber && t('Unit {{unit}}', { unit: unitNumber }),
          access,
          place,
          agentId !== session.profile?.id && agentName,
        ].map(
          (line, index) =>
            line && (
              <bdi key={index} className={styles.quiet}>
                {line}
              </bdi>
            ),
        )}
        {overlaps && <Tag color="warning">{t('Overlaps')}</Tag>}
        {outcome && <Tag color={OUTCOMES[outcome].color}>{t(OUTCOMES[outcome].label)}</Tag>}
      </div>
      <div className={styles.actions}>
        <ReachButtons
          look="labelled"
          size="small"
          name={name}
          phone={phone}
          email={null}
          inquiryId={inquiryId}
          doNotContact={doNotContact}
        />
        {destination && (
          <Button
            size="small"
            icon={<EnvironmentOutlined aria-hidden />}
            href={directionsLink(destination)}
            target="_blank"
            rel="noreferrer"
          >
            {t('Directions')}
          </Button>
        )}
        {isPast(startsAt) && (
          <Button
            size="small"
            type={outcome ? 'default' : 'primary'}
            onClick={() => setOpen('outcome')}
          >
            {t('Outcome')}
          </Button>
        )}
        <Dropdown trigger={['click']} menu={{ items }}>
          <Button
            size="small"
            icon={<EllipsisOutlined aria-hidden />}
            aria-label={t('More for {{name}}', { name })}
          />
        </Dropdown>
      </div>
      {open === 'outcome' && <OutcomeDialog viewing={viewing} onClose={close} />}
      {open === 'confirm' && <TemplateDialog to={viewing} viewings={[viewing]} onClose={close} />}
      {open === 'change' && <ViewingDialog known={viewing} onClose={close} />}
    </article>
  );
}
