import { toDirhams, toFils } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { useFormat } from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import { PORTAL_LABELS, SOURCE_LABELS } from '@agent-panel/ui/leads';
import type { CommissionFigures as Figures, CommissionReport } from '@agent-panel/validation/deals';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import own from './commission.module.css';

const HEADINGS = [
  { key: 'expected', label: 'Expected', meaning: 'Of the deals that are open now' },
  { key: 'earned', label: 'Earned', meaning: 'Won in the period, paid or not' },
  { key: 'paid', label: 'Paid', meaning: 'Received in the period' },
] as const;

const SOURCES: Record<string, string> = { ...SOURCE_LABELS, ...PORTAL_LABELS };

/** An agent's own share. For a manager, all that stays in the firm. */
const amountOf = ({ agent, firm }: Figures['paid'], isForFirm: boolean): number =>
  isForFirm ? toDirhams(toFils(agent) + toFils(firm)) : agent;

interface TableProps {
  title: string;
  rows: (Figures & { name: string })[];
  isForFirm: boolean;
}

function Breakdown({ title, rows, isForFirm }: TableProps): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  if (rows.length === 0) return null;
  return (
    <TitledBox title={title}>
      <table className={own.table}>
        <thead>
          <tr>
            <th scope="col">{t('In AED')}</th>
            {HEADINGS.map(({ key, label }) => (
              <th key={key} scope="col">
                {t(label)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{row.name}</bdi>
              </th>
              {HEADINGS.map(({ key }) => (
                <td key={key}>{format.number(amountOf(row[key], isForFirm))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </TitledBox>
  );
}

export function CommissionFigures({
  report: { isForFirm, total, byAgent, bySource },
}: {
  report: CommissionReport;
}): ReactNode {
  const { t } = useTranslation();
  const aed = useAed();
  const { hasSection, openSection } = useHost().navigation;
  const sources = bySource.map(({ source, ...figures }) => ({
    ...figures,
    name: source === null ? t('No lead') : t(SOURCES[source] ?? source),
  }));

  return (
    <>
      <p className={styles.quiet}>
        {isForFirm
          ? t("The agents' and the firm's shares together, before VAT and after any co-broker.")
          : t('Your own share, before VAT.')}
      </p>
      <div className={styles.figures}>
        {HEADINGS.map(({ key, label, meaning }) => (
          <TitledBox key={key} title={t(label)}>
            <span className={styles.figure}>{aed(amountOf(total[key], isForFirm))}</span>
            <p className={styles.quiet}>{t(meaning)}</p>
            <Facts
              items={[
                [t('Deals'), total[key].deals],
                [t('Agents'), isForFirm && aed(total[key].agent)],
                [t('Firm'), isForFirm && aed(total[key].firm)],
              ]}
            />
          </TitledBox>
        ))}
      </div>
      {isForFirm && hasSection('brokerage') ? (
        <div>
          <Button onClick={() => openSection('brokerage', { tab: 'meeting' })}>
            {t('By Agent and Source')}
          </Button>
        </div>
      ) : (
        <div className={own.tables}>
          {isForFirm && <Breakdown isForFirm title={t('By agent')} rows={byAgent} />}
          <Breakdown isForFirm={isForFirm} title={t('By source')} rows={sources} />
        </div>
      )}
    </>
  );
}
