import { useHost } from '@agent-panel/remote-kit';
import type { SetUpStep } from '@agent-panel/validation/portals';
import { Badge, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PlaceButton } from '../listings/place-button';
import styles from '../portals.module.css';

const LABELS: Record<SetUpStep['step'], string> = {
  key: 'Key and scopes',
  agents: 'Agents matched',
  places: 'Places matched',
  listing: 'One listing out',
};

export function SetUpSteps({
  steps,
  onMended,
}: {
  steps: SetUpStep[];
  onMended(): void;
}): ReactNode {
  const { t } = useTranslation();
  const { setParams } = useHost().navigation;
  return (
    <ol className={styles.steps} aria-label={t('Setting up')}>
      {steps.map(({ step, findings }) => (
        <li key={step}>
          <div className={styles.heading}>
            {t(LABELS[step])}
            {findings.length === 0 ? (
              <Badge status="success" text={t('Done')} />
            ) : (
              <Badge status="warning" text={t('To do')} />
            )}
          </div>
          {findings.map(({ message, listingId }) => (
            <p key={message} className={styles.quiet}>
              {message} {listingId && <PlaceButton listingId={listingId} onPicked={onMended} />}
              {step === 'listing' && (
                <Button type="link" size="small" onClick={() => setParams({ tab: undefined })}>
                  {t('Choose a Listing')}
                </Button>
              )}
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}
