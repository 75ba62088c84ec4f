import { useCan } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import type { ProjectSubmission } from '@agent-panel/validation/listings';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSetWithdrawnMutation } from './projects-api';

/** Withdraw or Put Back, for an approved project. */
export function WithdrawButton({ project }: { project: ProjectSubmission }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const isAdmin = useCan('run-site');
  const [setWithdrawn] = useSetWithdrawnMutation();
  const { approved, reviewStatus, withdrawnBy } = project;
  if ((!approved && reviewStatus !== 'approved') || (withdrawnBy === 'admin' && !isAdmin))
    return null;

  const { name } = approved ?? project;
  const label = withdrawnBy ? t('Put Back') : t('Withdraw');
  const words = withdrawnBy
    ? {
        title: t('Put {{name}} back?', { name }),
        content: t('Its public page returns, and agents can list in it again.'),
      }
    : {
        title: t('Withdraw {{name}}?', { name }),
        content: t(
          'Links to its public page stop working, and it takes no new property. Its properties and deals stay as they are.',
        ),
      };
  const change = () =>
    act(() => setWithdrawn({ project, isWithdrawn: !withdrawnBy }), {
      ask: { ...words, okText: label },
      success: withdrawnBy ? t('Project put back') : t('Project withdrawn'),
    });
  return <Button onClick={change}>{label}</Button>;
}
