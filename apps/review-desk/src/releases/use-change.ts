import { useAction } from '@agent-panel/ui/core';
import { useTranslation } from 'react-i18next';
import { useChangeReleaseMutation, type Action, type Change } from './releases-api';

export const ACTION_LABELS: Record<Action, string> = {
  promote: 'Promote',
  rollBack: 'Roll Back',
  endTrial: 'End Trial',
  withdraw: 'Withdraw',
};

const CONSEQUENCES: Record<Action, string> = {
  promote: 'Everyone gets this release when they next open a section.',
  rollBack: 'Everyone gets the release before this one when they next open a section.',
  endTrial: "The trial's accounts get the live release when they next open a section.",
  withdraw: 'Its sections and pages go for everyone, until a release is promoted or published.',
};

const OUTCOMES: Record<Action, string> = {
  promote: '{{name}} {{hash}} is live',
  rollBack: '{{name}} {{hash}} is live',
  endTrial: '{{name}} {{hash}} is no longer on trial',
  withdraw: '{{name}} is withdrawn',
};

const HAS_FAILED = '{{name}} {{hash}} is live, but it has failed too. Reports: {{reports}}';

/** Each change reaches every user, so it is asked first. */
export function useChange(): (change: Change) => void {
  const { t } = useTranslation();
  const act = useAction();
  const [send] = useChangeReleaseMutation();

  return (change) => {
    const { action, release } = change;
    void act(() => send(change), {
      ask: {
        title: `${t(ACTION_LABELS[action])}: ${release.name} ${release.hash}`,
        content: t(CONSEQUENCES[action]),
        okText: t(ACTION_LABELS[action]),
        isDanger: action === 'withdraw',
      },
      success: (outcome) => t(outcome.reports ? HAS_FAILED : OUTCOMES[action], { ...outcome }),
    });
  };
}
