import {
  isPendingInquiry,
  type LeadHeat,
  type LeadProgress,
  type BuiltInSource,
  type Portal,
} from '@agent-panel/domain/leads';
import { Tag } from '@agent-panel/ui/core';
import type { Inquiry, ListedInquiry } from '@agent-panel/validation/leads';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './inquiries.module.css';
import { useOwnSourcesQuery } from './leads-api';
import { useTimes } from './use-times';

export const HEAT_LABELS: Record<LeadHeat, string> = {
  hot: 'Hot',
  warm: 'Warm',
  nurture: 'Nurture',
};
const HEAT_TONES = { hot: 'error', warm: 'warning', nurture: 'default' };

export const PROGRESS_LABELS: Record<LeadProgress, string> = {
  contacted: 'Contacted',
  viewing: 'Viewing',
  offer: 'Offer',
  won: 'Won',
};

function useSourceLabels(): Record<BuiltInSource, string> {
  const { t } = useTranslation();
  return {
    call: t('Phone call'),
    whatsapp: t('WhatsApp'),
    portal: t('Portal'),
    'walk-in': t('Walk-in'),
    website: t('Website'),
    other: t('Other'),
  };
}

/** The built-in ones, and then the firm's own. */
export function useSourceOptions(): { value: string; label: string }[] {
  const own = useOwnSourcesQuery(undefined).data?.sources ?? [];
  return [...Object.entries(useSourceLabels()), ...own.map((name) => [name, name] as const)].map(
    ([value, label]) => ({ value, label }),
  );
}

/** Where it came from: its source and campaign or, for a portal's lead, the portal and the channel. */
export function useOrigin({ source, campaign, portal, channel }: Inquiry): string {
  const { t } = useTranslation();
  const labels = { ...useSourceLabels(), email: t('Email') };
  const portals: Record<Portal, string> = {
    'property-finder': t('Property Finder'),
    bayut: t('Bayut'),
    dubizzle: t('Dubizzle'),
  };
  const name = new Map(Object.entries(labels)).get(source) ?? source;
  if (!portal) return campaign ? `${name} · ${campaign}` : name;
  return channel ? `${portals[portal]} · ${labels[channel]}` : portals[portal];
}

export function OriginTags({ inquiry }: { inquiry: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const origin = useOrigin(inquiry);
  return (
    <>
      {(inquiry.source !== 'website' || inquiry.campaign) && (
        <Tag className={styles.origin}>{origin}</Tag>
      )}
      {inquiry.heat && <Tag color={HEAT_TONES[inquiry.heat]}>{t(HEAT_LABELS[inquiry.heat])}</Tag>}
      {inquiry.progress && <Tag>{t(PROGRESS_LABELS[inquiry.progress])}</Tag>}
      {inquiry.doNotContact && <Tag color="error">{t('Do not contact')}</Tag>}
      {inquiry.isRepeat && <Tag>{t('Repeat contact')}</Tag>}
    </>
  );
}

export function NextSteps({ inquiry }: { inquiry: ListedInquiry }): ReactNode {
  const { t } = useTranslation();
  const { dayAndTime, isPast } = useTimes();
  const { followUpAt, nextViewingAt } = inquiry;
  if (!isPendingInquiry(inquiry.status)) return null;
  return (
    <>
      {followUpAt && (
        <div className={isPast(followUpAt) ? styles.overdue : styles.quiet}>
          {isPast(followUpAt)
            ? t('Follow-up overdue: {{time}}', { time: dayAndTime(followUpAt) })
            : t('Follow up: {{time}}', { time: dayAndTime(followUpAt) })}
        </div>
      )}
      {nextViewingAt && (
        <div className={styles.quiet}>
          {t('Viewing: {{time}}', { time: dayAndTime(nextViewingAt) })}
        </div>
      )}
    </>
  );
}
