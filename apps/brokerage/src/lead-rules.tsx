import { FIRM_LIMITS } from '@agent-panel/domain/core';
import { LEAD_LANGUAGES, type LeadTrait } from '@agent-panel/domain/leads';
import type { Firm, FirmSettingsInput } from '@agent-panel/validation/firms';
import { Checkbox, Flex, Select, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './brokerage.module.css';
import { Setting } from './setting';
import { useSourceNames } from './use-source-names';

interface Props {
  firm: Firm;
  onChange(changes: FirmSettingsInput): void;
}

const USUAL_HOURS = { days: [1, 2, 3, 4, 5, 6], from: '09:00', until: '18:00' };
const WEEK = [1, 2, 3, 4, 5, 6, 0];
const HALF_HOURS = Array.from({ length: 48 }, (_, half) =>
  new Date(half * 1800_000).toISOString().slice(11, 16),
);
const RETRY_DAYS = [1, 2, 3, 4, 5, 7, 10, 14, 21, 30, 60, 90];
const FULL = { inlineSize: '100%' };

export function WorkingHours({ firm: { workingHours: hours }, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  // 1 January 2023 was a Sunday.
  const dayName = (day: number): string =>
    new Date(2023, 0, 1 + day).toLocaleDateString(`${i18n.language}-AE`, { weekday: 'short' });
  const times = (fits: (time: string) => boolean) =>
    HALF_HOURS.filter(fits).map((value) => ({ value }));

  return (
    <>
      <label className={styles.switch}>
        <Switch
          checked={hours === null}
          onChange={(isOn) => onChange({ workingHours: isOn ? null : USUAL_HOURS })}
        />
        {t('We work day and night')}
      </label>
      {hours && (
        <>
          <Checkbox.Group
            aria-label={t('Working days')}
            value={hours.days}
            options={WEEK.map((value) => ({ value, label: dayName(value) }))}
            onChange={(days) => onChange({ workingHours: { ...hours, days } })}
          />
          <Flex wrap align="center" gap="small">
            <Select
              aria-label={t('Opening time')}
              value={hours.from}
              popupMatchSelectWidth={false}
              options={times((time) => time < hours.until)}
              onChange={(from) => onChange({ workingHours: { ...hours, from } })}
            />
            –
            <Select
              aria-label={t('Closing time')}
              value={hours.until}
              popupMatchSelectWidth={false}
              options={times((time) => time > hours.from)}
              onChange={(until) => onChange({ workingHours: { ...hours, until } })}
            />
            <span className={styles.quiet}>{t('Dubai time')}</span>
          </Flex>
        </>
      )}
    </>
  );
}

function ReservedLeads({ firm: { reservedLeads, members }, onChange }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const [added, setAdded] = useState<LeadTrait>();
  const sources = useSourceNames();
  const languages = new Intl.DisplayNames(i18n.language, { type: 'language' });
  const labelOf = (trait: LeadTrait): string =>
    sources.get(trait) ??
    (LEAD_LANGUAGES.some((code) => code === trait) ? languages.of(trait) : null) ??
    trait;
  const isNew = added && !reservedLeads.some(({ trait }) => trait === added);
  const rules = isNew ? [...reservedLeads, { trait: added, memberIds: [] }] : reservedLeads;

  function keep(trait: LeadTrait, memberIds: number[]): void {
    const next = rules.map((rule) => (rule.trait === trait ? { trait, memberIds } : rule));
    onChange({ reservedLeads: next.filter((rule) => rule.memberIds.length > 0) });
  }

  return (
    <>
      {rules.map(({ trait, memberIds }) => (
        <label key={trait} style={FULL}>
          {labelOf(trait)}
          <Select
            mode="multiple"
            style={FULL}
            showSearch={{ optionFilterProp: 'label' }}
            placeholder={t('Choose members')}
            value={memberIds.filter((id) => members.some((member) => member.id === id))}
            options={members.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={(ids) => keep(trait, ids)}
          />
        </label>
      ))}
      <Select<LeadTrait | null>
        style={FULL}
        showSearch={{ optionFilterProp: 'label' }}
        aria-label={t('Keep a source or a language for certain members')}
        placeholder={t('Keep a source or a language for certain members')}
        value={null}
        options={[...LEAD_LANGUAGES, ...sources.keys()]
          .filter((trait) => !rules.some((rule) => rule.trait === trait))
          .map((value) => ({ value, label: labelOf(value) }))}
        onChange={(trait) => setAdded(trait ?? undefined)}
      />
    </>
  );
}

export function LeadRules({ firm, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const days = [...new Set([...RETRY_DAYS, ...firm.retryDays])];
  return (
    <>
      <Setting
        title={t('Who gets a lead')}
        text={t(
          "The listing's agent, or else the agent whom it names, the agent who has that client, or the next on duty.",
        )}
      >
        <label className={styles.switch}>
          <Switch
            checked={firm.keepsRepeats}
            onChange={(keepsRepeats) => onChange({ keepsRepeats })}
          />
          {t("Send every repeat to the client's first agent")}
        </label>
        <ReservedLeads firm={firm} onChange={onChange} />
      </Setting>
      <Setting
        title={t('After no answer')}
        text={t('The days after the first try on which an agent is told to try again.')}
      >
        <Select
          mode="multiple"
          style={FULL}
          aria-label={t('Days to try again')}
          maxCount={FIRM_LIMITS.retries}
          value={firm.retryDays}
          options={days.map((day) => ({ value: day, label: t('Day {{day}}', { day }) }))}
          onChange={(retryDays) => onChange({ retryDays })}
        />
      </Setting>
    </>
  );
}
