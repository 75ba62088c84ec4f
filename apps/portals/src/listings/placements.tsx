import { useHost } from '@agent-panel/remote-kit';
import { DecisionButton, useAction, useConfirm, useFormat } from '@agent-panel/ui/core';
import type { Placement, PortalListing } from '@agent-panel/validation/portals';
import { Badge, Button, Checkbox, type BadgeProps } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMES } from '../names';
import { useSetTicksMutation } from '../portals-api';
import styles from '../portals.module.css';
import { PlaceButton } from './place-button';
import { ReplaceButton } from './replace-button';

const EDITING = 'admin-reviewed';
const PLACE = 'place';

const STATES: Record<Placement['state'], [BadgeProps['status'], label: string]> = {
  off: ['default', 'Not listed'],
  held: ['warning', 'Not out'],
  waiting: ['default', 'Waiting for the portal'],
  out: ['success', 'Out'],
  failed: ['error', 'Not published'],
  paused: ['warning', 'Not published'],
  leaving: ['default', 'Being taken off'],
};

interface Props {
  listing: PortalListing;
  /** The section to which Fix returns. */
  section: string;
  /** Called before another section opens. */
  onLeave?(): void;
}

function Problems({
  listing,
  section,
  onLeave,
  problems,
}: Props & Pick<Placement, 'problems'>): ReactNode {
  const { t } = useTranslation();
  const { params, hasSection, openSection } = useHost().navigation;
  return problems.map(({ message, field, awaitsReview }) => (
    <p key={message} className={styles.quiet}>
      {message} {awaitsReview && t('Its mend is waiting for approval.')}
      {field && field !== PLACE && !awaitsReview && hasSection(EDITING) && (
        <Button
          type="link"
          size="small"
          aria-label={`${t('Fix')}: ${message}`}
          onClick={() => {
            onLeave?.();
            openSection(EDITING, {
              edit: listing.id,
              field,
              back: String(new URLSearchParams({ ...params, section })),
            });
          }}
        >
          {t('Fix')}
        </Button>
      )}
    </p>
  ));
}

function OnPortal({ placement, ...props }: Props & { placement: Placement }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const confirm = useConfirm();
  const { dateTime } = useFormat();
  const stateId = useId();
  const [setTicks, { isLoading }] = useSetTicksMutation();
  const { portal, isTicked, state, byApi, at, problems, changes } = placement;
  // Shown from the click until the listing has been read again.
  const [sent, setSent] = useState<{ over: Placement; isOn: boolean }>();
  const isFound = changes.length > 0;
  const [status, label] = isFound
    ? (['warning', 'Waiting for your answer'] as const)
    : STATES[state];

  async function tick(isOn: boolean): Promise<void> {
    if (
      isOn &&
      byApi &&
      !(await confirm({
        title: t('Publish on Property Finder?'),
        content: t('Publishing spends Property Finder credits.'),
        okText: t('Publish'),
      }))
    )
      return;
    setSent({ over: placement, isOn });
    const save = () => setTicks({ listings: [props.listing.id], portals: { [portal]: isOn } });
    const success = isOn && byApi ? t('It will be sent once it is ready') : undefined;
    if (!(await act(save, { success }))) setSent(undefined);
  }

  return (
    <div className={styles.placement}>
      <Checkbox
        checked={sent?.over === placement ? sent.isOn : isTicked}
        aria-describedby={stateId}
        onChange={({ target, nativeEvent }) =>
          !isLoading && nativeEvent.detail < 2 && void tick(target.checked)
        }
      >
        {t(NAMES[portal])}
      </Checkbox>
      <div id={stateId} className={styles.state}>
        <Badge status={status} text={t(label)} />
        {at && (
          <p className={styles.quiet}>
            {byApi
              ? t('Confirmed {{time}}', { time: dateTime(at) })
              : t('Fetched {{time}}', { time: dateTime(at) })}
          </p>
        )}
        {state !== 'off' && <Problems {...props} problems={problems} />}
        {byApi && isTicked && state !== 'held' && !isFound && (
          <PlaceButton listingId={props.listing.id} />
        )}
        {isFound && <ReplaceButton listingId={props.listing.id} changes={changes} />}
        {(state === 'failed' || state === 'paused') && !isFound && (
          <DecisionButton size="small" loading={isLoading} onClick={() => tick(true)}>
            {t('Publish')}
          </DecisionButton>
        )}
      </div>
    </div>
  );
}

/** A listing's tick and state for each portal. A tick is stored at once. */
export function Placements(props: Props): ReactNode {
  return (
    <div role="group" aria-label={props.listing.name} className={styles.placements}>
      {props.listing.placements.map((placement) => (
        <OnPortal key={placement.portal} placement={placement} {...props} />
      ))}
    </div>
  );
}
