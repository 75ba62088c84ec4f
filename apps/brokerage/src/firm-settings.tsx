import { useHost } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { Firm, FirmSettingsInput } from '@agent-panel/validation/firms';
import { Button, Radio, Select, Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangeFirmMutation } from './brokerage-api';
import styles from './brokerage.module.css';
import { LeadRules, WorkingHours } from './lead-rules';
import { OwnSources } from './own-sources';
import { Setting } from './setting';

const USUAL_MINUTES = [5, 10, 15, 30, 60, 120, 240, 1440];

export function FirmSettings({ firm }: { firm: Firm }): ReactNode {
  const { t, i18n } = useTranslation();
  const { events, navigation } = useHost();
  const act = useAction();
  const [changeFirm] = useChangeFirmMutation();
  const { answerMinutes, onUnanswered, requiresSecondFactor } = firm;

  async function change(changes: FirmSettingsInput): Promise<void> {
    await act(() => changeFirm(changes), { success: t('Saved') });
    if (changes.requiresSecondFactor) events.emit('profile.changed');
    if ('requiresPermit' in changes) events.emit('listings.changed');
  }

  const times = [...new Set([...USUAL_MINUTES, answerMinutes ?? 5])].map((value) => {
    const [amount, unit] = value % 60 === 0 ? [value / 60, 'hour'] : [value, 'minute'];
    return {
      value,
      label: amount.toLocaleString(`${i18n.language}-AE`, {
        style: 'unit',
        unit,
        unitDisplay: 'long',
      }),
    };
  });

  return (
    <div className={styles.column}>
      <Setting
        title={t('Unanswered leads')}
        text={t('The time runs in your working hours, from when a new lead reaches its agent.')}
      >
        <label className={styles.switch}>
          {t('Time to answer')}
          <Select
            style={{ inlineSize: 150 }}
            value={answerMinutes ?? 0}
            options={[{ value: 0, label: t('No limit') }, ...times]}
            onChange={(minutes) => change({ answerMinutes: minutes || null })}
          />
        </label>
        {answerMinutes !== null && (
          <Radio.Group
            vertical
            value={onUnanswered}
            options={[
              { value: 'alert', label: t('Then alert the managers') },
              {
                value: 'pass-on',
                label: t('Then pass it to the next on duty, once'),
              },
            ]}
            onChange={({ target }) => change({ onUnanswered: target.value })}
          />
        )}
        <WorkingHours firm={firm} onChange={change} />
      </Setting>
      <LeadRules firm={firm} onChange={change} />
      <OwnSources />
      <Setting title={t('Exports of leads')} text={t('Agents still see and work their own leads.')}>
        <label className={styles.switch}>
          <Switch checked={firm.keepsExports} onChange={(isOn) => change({ keepsExports: isOn })} />
          {t('Only managers can export leads')}
        </label>
      </Setting>
      {navigation.hasSection('deals') && (
        <Setting
          title={t('Commission')}
          text={t('The fees, VAT and split that each new deal starts with.')}
        >
          <Button
            onClick={() => navigation.openSection('deals', { tab: 'commission', defaults: 1 })}
          >
            {t('Commission Defaults')}
          </Button>
        </Setting>
      )}
      <Setting
        title={t('Advertising permits')}
        text={t(
          'An advert in Dubai or Abu Dhabi needs a permit, on your own site too. DIFC and JAFZA are exempt.',
        )}
      >
        <label className={styles.switch}>
          <Switch
            checked={firm.requiresPermit}
            onChange={(isOn) => change({ requiresPermit: isOn })}
          />
          {t('Keep listings with no permit number off the site')}
        </label>
      </Setting>
      <Setting
        title={t('Two-step sign-in')}
        text={t(
          'Members who have none, you included, must set it up before they can go on working.',
        )}
      >
        <label className={styles.switch}>
          <Switch
            checked={requiresSecondFactor}
            onChange={(isOn) => change({ requiresSecondFactor: isOn })}
          />
          {t('Require it of every member')}
        </label>
      </Setting>
    </div>
  );
}
