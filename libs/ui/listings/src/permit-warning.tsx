import type { PermitProblem } from '@agent-panel/domain/listings';
import { useHost } from '@agent-panel/remote-kit';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function usePermitProblemLabels(): Record<PermitProblem, string> {
  const { t } = useTranslation();
  return {
    missing: t('No advertising permit'),
    expired: t('The permit has expired'),
    shared: t('Another live listing uses this permit'),
  };
}

interface Props {
  problem: PermitProblem | null | undefined;
  /** The id of the other listing with this permit. */
  sharedWith?: number | null;
  className?: string;
}

/** For a listing's agent and its reviewers: what is wrong with the permit, and what follows from it. */
export function PermitWarning({ problem, sharedWith, className }: Props): ReactNode {
  const { t } = useTranslation();
  const { requiresPermit } = useHost().config;
  const labels = usePermitProblemLabels();
  if (!problem) return null;

  const consequence = requiresPermit
    ? t('On this site, an admin can approve a property only with a valid permit of its own.')
    : {
        missing: t('An advert needs a permit number, unless the property is exempt.'),
        expired: t('The property stays off the public site until the permit is renewed.'),
        shared: t('Check that the number is right, and that the property is not listed twice.'),
      }[problem];
  return (
    <Alert
      showIcon
      role="note"
      className={className}
      type={requiresPermit ? 'error' : 'warning'}
      title={labels[problem]}
      description={
        <>
          {consequence}{' '}
          {problem === 'shared' && (
            <a
              href={`/property/${sharedWith}`}
              target="_blank"
              rel="noreferrer"
              style={{ color: 'inherit', textDecoration: 'underline' }}
            >
              {t('Open the other listing')}
            </a>
          )}
        </>
      }
    />
  );
}
