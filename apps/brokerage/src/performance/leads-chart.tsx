import { SOURCE_LABELS } from '@agent-panel/ui/leads';
import type { Performance } from '@agent-panel/validation/firms';
import { theme } from 'antd';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  Tooltip,
} from 'chart.js';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../brokerage.module.css';

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Legend, Tooltip);

/** The table below it has the same figures. */
export function LeadsChart({ agents }: Pick<Performance, 'agents'>): ReactNode {
  const { t, i18n } = useTranslation();
  const { token } = theme.useToken();
  const canvas = useRef<HTMLCanvasElement>(null);
  const isRtl = i18n.dir() === 'rtl';

  useEffect(() => {
    if (!canvas.current) return;
    const colours = [
      token.colorPrimary,
      token.blue6,
      token.gold6,
      token.magenta6,
      token.colorTextSecondary,
    ];
    const ticks = { color: token.colorTextSecondary, precision: 0 };
    const chart = new Chart(canvas.current, {
      type: 'bar',
      data: {
        labels: agents.map(({ name }) => name ?? t('Unassigned')),
        datasets: Object.entries(SOURCE_LABELS).map(([source, label], index) => ({
          label: t(label),
          data: agents.map(({ bySource }) => bySource[source] ?? 0),
          backgroundColor: colours[index],
        })),
      },
      options: {
        indexAxis: 'y',
        animation: false,
        maintainAspectRatio: false,
        scales: {
          x: { stacked: true, reverse: isRtl, ticks, grid: { color: token.colorSplit } },
          y: { stacked: true, position: isRtl ? 'right' : 'left', ticks, grid: { display: false } },
        },
        plugins: {
          legend: { rtl: isRtl, labels: { color: token.colorText, boxWidth: 12 } },
          tooltip: { rtl: isRtl },
        },
      },
    });
    return () => chart.destroy();
  }, [agents, isRtl, t, token]);

  return (
    <div className={styles.chart} style={{ blockSize: 100 + 36 * agents.length }}>
      <canvas ref={canvas} role="img" aria-label={t('Leads by agent and source')} />
    </div>
  );
}
