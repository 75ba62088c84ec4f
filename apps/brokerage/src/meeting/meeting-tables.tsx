import { lazyComponent, useFormat } from '@agent-panel/ui/core';
import type { FigureName, Meeting, MeetingFigures, Period } from '@agent-panel/validation/firms';
import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../brokerage.module.css';
import { useSourceNames } from '../use-source-names';
import type { OpenFigure } from './figure-dialog';
import { FigureTable, type Cell } from './figure-table';
import type { OpenSpend, OpenTarget } from './plan-dialogs';

const FigureDialog = lazyComponent(async () => (await import('./figure-dialog')).FigureDialog);
const SpendDialog = lazyComponent(async () => (await import('./plan-dialogs')).SpendDialog);
const TargetDialog = lazyComponent(async () => (await import('./plan-dialogs')).TargetDialog);

const LABELS: Record<FigureName, string> = {
  leads: 'New leads',
  missed: 'Missed',
  response: 'Response, min',
  calls: 'Calls',
  overdue: 'Overdue tasks',
  viewings: 'Viewings',
  open: 'Open deals',
  won: 'Won deals',
  commission: 'Commission, AED',
};
const BY_AGENT = Object.keys(LABELS) as FigureName[];
const BY_SOURCE: FigureName[] = ['leads', 'viewings', 'won', 'commission'];

type Scope = Omit<OpenFigure['scope'], keyof Period | 'figure'>;
type Costs = Pick<Meeting['total'], 'spend' | 'costPerLead' | 'costPerDeal'>;

export function MeetingTables({ meeting, days }: { meeting: Meeting; days: Period }): ReactNode {
  const { t } = useTranslation();
  const { number } = useFormat();
  const names = useSourceNames();
  const [figure, setFigure] = useState<OpenFigure>();
  const [spend, setSpend] = useState<OpenSpend>();
  const [target, setTarget] = useState<OpenTarget>();
  const { month, total, agents, sources } = meeting;

  const cellsOf = (
    figures: FigureName[],
    row: Partial<MeetingFigures>,
    name: string,
    scope: Scope,
  ): Cell[] =>
    figures.map((each) => {
      const value = row[each] ?? null;
      const open = () =>
        setFigure({
          title: `${t(LABELS[each])}: ${name}`,
          scope: { ...days, ...scope, figure: each },
        });
      return { value, onPress: (each === 'response' ? value !== null : value) ? open : undefined };
    });
  const targetCell = ({
    target: value,
    commission,
  }: Pick<Meeting['total'], 'target' | 'commission'>): Cell => ({
    value,
    note: value !== null && `(${number(Math.round((100 * commission) / value))}%)`,
  });
  const costCells = (row: Costs, typed?: Partial<Cell>): Cell[] =>
    month
      ? [{ value: row.spend, ...typed }, { value: row.costPerLead }, { value: row.costPerDeal }]
      : [];
  const headingsOf = (figures: FigureName[]): string[] => figures.map((each) => t(LABELS[each]));

  const agentRows = agents.map((agent) => {
    const name = agent.name ?? t('Unassigned');
    const cells = cellsOf(BY_AGENT, agent, name, { agentId: agent.id });
    if (month) {
      const onPress = () =>
        setTarget({ month, name, memberId: agent.id, amount: agent.target ?? undefined });
      cells.push({ ...targetCell(agent), ...(agent.isMember && { prompt: t('Set'), onPress }) });
    }
    return { key: agent.id, name, cells };
  });

  const sourceRows = sources.map((row, key) => {
    const { source, campaign } = row;
    const name = [source ? (names.get(source) ?? source) : t('No lead'), campaign]
      .filter(Boolean)
      .join(' · ');
    const onPress = () =>
      month && setSpend({ month, name, source, campaign, amount: row.spend ?? undefined });
    const counted = cellsOf(
      BY_SOURCE,
      row,
      name,
      source ? { source, campaign } : { hasNoLead: true },
    );
    return {
      key,
      name,
      cells: [...counted, ...costCells(row, source ? { prompt: t('Add'), onPress } : {})],
    };
  });

  return (
    <>
      <h2 className={styles.heading}>{t('By agent')}</h2>
      <FigureTable
        title={t('By agent')}
        headings={[t('Agent'), ...headingsOf(BY_AGENT), ...(month ? [t('Target')] : [])]}
        rows={agentRows}
        total={[...cellsOf(BY_AGENT, total, t('All'), {}), ...(month ? [targetCell(total)] : [])]}
      />
      <Flex wrap align="center" justify="space-between" gap="small">
        <h2 className={styles.heading}>{t('By source and campaign')}</h2>
        {month && <Button onClick={() => setSpend({ month })}>{t('Add Spend')}</Button>}
      </Flex>
      <FigureTable
        title={t('By source and campaign')}
        headings={[
          t('Source'),
          ...headingsOf(BY_SOURCE),
          ...(month ? [t('Spend, AED'), t('Cost per lead'), t('Cost per deal')] : []),
        ]}
        rows={sourceRows}
        total={[...cellsOf(BY_SOURCE, total, t('All'), {}), ...costCells(total)]}
      />
      {figure && <FigureDialog {...figure} onClose={() => setFigure(undefined)} />}
      {spend && <SpendDialog {...spend} onClose={() => setSpend(undefined)} />}
      {target && <TargetDialog {...target} onClose={() => setTarget(undefined)} />}
    </>
  );
}
