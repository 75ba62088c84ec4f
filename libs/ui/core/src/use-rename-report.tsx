import { App } from 'antd';
import { useTranslation } from 'react-i18next';

interface Outcome {
  renamed: { id: number; from: string; to: string }[];
}

/** After an assignment, lists the references that had to change, if any did. */
export function useRenameReport(): (outcome: Outcome) => void {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  return ({ renamed }) => {
    if (renamed.length === 0) return;
    modal.info({
      title: t('The new agent already had these references, so they changed'),
      content: (
        <ul dir="ltr" style={{ maxBlockSize: '50vh', overflow: 'auto' }}>
          {renamed.map(({ id, from, to }) => (
            <li key={id}>{`${from} → ${to}`}</li>
          ))}
        </ul>
      ),
    });
  };
}
