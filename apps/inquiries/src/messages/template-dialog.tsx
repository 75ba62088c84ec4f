import { whatsAppLink } from '@agent-panel/domain/core';
import {
  fillTemplate,
  languageNamed,
  languageWritten,
  type TemplateValues,
} from '@agent-panel/domain/leads';
import { useCan } from '@agent-panel/remote-kit';
import { formatDate, Loaded } from '@agent-panel/ui/core';
import { RecordDialog, useContactLog, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Inquiry, Viewing } from '@agent-panel/validation/leads';
import { WhatsAppOutlined } from '@ant-design/icons';
import { Button, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimes } from '../use-times';
import { useTemplatesQuery } from './messages-api';
import { TemplateEditor } from './template-editor';

/** What a template is filled with. */
export interface Occasion {
  to: { name: string; phone: string | null; doNotContact: boolean };
  lead?: Pick<Inquiry, 'id' | 'propertyId' | 'propertyName' | 'propertyPath' | 'message'>;
  /** The first that is still to come is the one to confirm. */
  viewings?: Viewing[];
  /** The client's, where it is known. */
  language?: string | null;
}

const WHEN = {
  weekday: 'long',
  day: 'numeric',
  month: 'long',
  hour: 'numeric',
  minute: '2-digit',
} as const;

/** Each opens WhatsApp with its text, which the agent sends from their own number. */
export function TemplateDialog({
  to,
  lead,
  viewings = [],
  language: spoken,
  onClose,
}: Occasion & { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const { isPast } = useTimes();
  const query = useTemplatesQuery(undefined);
  const canEdit = useCan('write-templates');
  const likely = languageNamed(spoken) ?? languageWritten(`${to.name} ${lead?.message ?? ''}`);
  const [language, setLanguage] = useState<'en' | 'ar'>(likely === 'ar' ? 'ar' : 'en');
  const [isEditing, setIsEditing] = useState(false);
  const viewing = viewings.find(({ cancelledAt, startsAt }) => !cancelledAt && !isPast(startsAt));
  const log = useContactLog(lead?.id ?? viewing?.inquiryId);

  function filled(text: string, agent: string): string | null {
    // A template with a time is about the viewing's unit, which need not be the lead's.
    const isOtherUnit =
      viewing && text.includes('{time}') && viewing.listingId !== lead?.propertyId;
    const values: TemplateValues = {
      client: to.name,
      agent,
      listing: isOtherUnit ? viewing.listingName : lead?.propertyName,
      link: !isOtherUnit && lead?.propertyPath ? location.origin + lead.propertyPath : null,
      time: viewing && formatDate(viewing.startsAt, `${language}-AE`, WHEN),
      place: viewing?.place,
    };
    return fillTemplate(text, values);
  }

  function send(): void {
    void log({ kind: 'messaged', awaitsOutcome: lead !== undefined });
    onClose();
  }

  return (
    <RecordDialog title={t('Message {{name}}', { name: to.name })} onClose={onClose}>
      <div className={styles.actions} style={{ justifyContent: 'space-between' }}>
        <Segmented<'en' | 'ar'>
          aria-label={t('Language')}
          value={language}
          options={[
            { value: 'en', label: t('English') },
            { value: 'ar', label: t('Arabic') },
          ]}
          onChange={setLanguage}
        />
        {canEdit && query.data && (
          <Button onClick={() => setIsEditing(true)}>{t('Edit Templates')}</Button>
        )}
      </div>
      <Loaded query={query}>
        {({ templates, agentName }) => {
          const fitting = templates.map((each) => ({
            name: each[language].name,
            text: filled(each[language].text, agentName),
          }));
          return (
            <>
              {fitting.map(
                ({ name, text }, index) =>
                  text && (
                    <article
                      key={index}
                      className={styles.box}
                      aria-label={name}
                      lang={language}
                      dir="auto"
                    >
                      <strong>{name}</strong>
                      <p className={styles.said}>{text}</p>
                      <div>
                        <Button
                          icon={<WhatsAppOutlined aria-hidden />}
                          href={whatsAppLink(to.phone ?? '', text)}
                          target="_blank"
                          rel="noreferrer"
                          onClick={send}
                        >
                          {t('Open in WhatsApp')}
                        </Button>
                      </div>
                    </article>
                  ),
              )}
              {fitting.every(({ text }) => !text) && (
                <p className={styles.quiet}>{t('No template fits this client.')}</p>
              )}
              {isEditing && (
                <TemplateEditor templates={templates} onClose={() => setIsEditing(false)} />
              )}
            </>
          );
        }}
      </Loaded>
    </RecordDialog>
  );
}
