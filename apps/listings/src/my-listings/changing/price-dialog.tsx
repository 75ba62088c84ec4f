import { failureOf } from '@agent-panel/api-client';
import type { PriceChange } from '@agent-panel/domain/listings';
import { useHost, useLeaveGuard } from '@agent-panel/remote-kit';
import { NumberInput, readValue, toast, useConfirmClose, useFormat } from '@agent-panel/ui/core';
import { KeepLiveChoice, useBriefFormat, useConfirmPrices } from '@agent-panel/ui/listings';
import type { Unread } from '@agent-panel/validation/core';
import type { ChangeOutcome, OwnListing } from '@agent-panel/validation/listings';
import { Alert, Flex, Modal, Radio } from 'antd';
import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChangePricesMutation } from '../my-listings-api';
import styles from '../my-listings.module.css';
import { newPrices, priceInHand } from './new-prices';

const PREVIEWED = 50;

interface Props {
  listings: OwnListing[];
  onSaved(): void;
  onClose(): void;
}

export function PriceDialog({ listings, onSaved, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const { events } = useHost();
  const format = useFormat();
  const brief = useBriefFormat();
  const [changePrices, { isLoading }] = useChangePricesMutation();
  const only = listings.length === 1 ? listings[0] : undefined;
  const [action, setAction] = useState<PriceChange['action']>(only ? 'set' : 'lower');
  const [unit, setUnit] = useState<PriceChange['unit']>('percent');
  const [typed, setTyped] = useState<number | Unread | null>(null);
  const [keepLive, setKeepLive] = useState(true);
  const [failure, setFailure] = useState<string>();
  const confirmPrices = useConfirmPrices();
  const cancel = useConfirmClose(typed !== null, onClose);
  useLeaveGuard(typed !== null);

  const value = readValue(typed);
  const isPercent = action !== 'set' && unit === 'percent';
  const prices = value !== null && value > 0 ? newPrices(listings, { action, unit, value }) : [];
  const priced = prices.flatMap(({ listing, after }) =>
    after === null
      ? []
      : { id: listing.id, amount: after, from: listing.pendingEdit?.amount ?? listing.amount },
  );

  function outcomeOf({ changed, waiting }: ChangeOutcome): string {
    if (changed + waiting === 0) return t('No price needed changing.');
    return [
      waiting > 0 &&
        t('New prices in review, beside the approved ones: {{number}}.', { number: waiting }),
      changed > 0 && t('Prices changed: {{number}}.', { number: changed }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (isLoading) return;
    if (priced.length === 0) return setFailure(t('Enter a number that leaves a price above zero.'));
    const asked = prices.flatMap(({ listing, after }) =>
      after ? { ...listing, amount: after } : [],
    );
    if (!(await confirmPrices(asked))) return;
    const { data, error } = await changePrices({ listings: priced, keepLive });
    events.emit('listings.changed');
    if (!data) return setFailure(t(failureOf(error).message));
    toast.success(outcomeOf(data));
    onSaved();
  }

  const stepLabel = isPercent ? t('Percentage') : t('Amount (AED)');
  return (
    <Modal
      open
      centered
      title={
        only
          ? t('Price of {{reference}}', { reference: only.reference })
          : t('Prices of the selected ({{number}})', { number: format.number(listings.length) })
      }
      okText={t('Send for review')}
      okButtonProps={{ htmlType: 'submit', form: id }}
      cancelText={t('Cancel')}
      confirmLoading={isLoading}
      mask={{ closable: false }}
      onCancel={cancel}
    >
      <form id={id} className={styles.stack} onSubmit={save}>
        {only && (
          <span className={styles.quiet}>
            <bdi>{only.name}</bdi> · {brief.price(only, priceInHand(only))}
          </span>
        )}
        <Flex wrap gap="small">
          <Radio.Group
            optionType="button"
            aria-label={t('Change price')}
            value={action}
            options={[
              { value: 'set', label: t('Set to') },
              { value: 'lower', label: t('Lower by') },
              { value: 'raise', label: t('Raise by') },
            ]}
            onChange={({ target }) => {
              // A new price is no step, nor a step a price.
              if (action === 'set' || target.value === 'set') setTyped(null);
              setAction(target.value as PriceChange['action']);
            }}
          />
          {action !== 'set' && (
            <Radio.Group
              optionType="button"
              aria-label={t('Unit')}
              value={unit}
              options={[
                { value: 'percent', label: '%' },
                { value: 'amount', label: t('AED') },
              ]}
              onChange={({ target }) => setUnit(target.value as PriceChange['unit'])}
            />
          )}
        </Flex>
        <div className={styles.field}>
          <label htmlFor={`${id}-value`}>
            {action === 'set' ? t('New price (AED)') : stepLabel}
          </label>
          <NumberInput
            key={`${action === 'set'} ${isPercent}`}
            id={`${id}-value`}
            kind={isPercent ? 'percent' : 'money'}
            value={typed}
            onChange={(next) => {
              setTyped(next);
              setFailure(undefined);
            }}
          />
        </div>
        {prices.length > 0 && (
          <ul className={styles.newPrices} tabIndex={0} aria-label={t('New prices')}>
            {prices.slice(0, PREVIEWED).map(({ listing, before, after }) => (
              <li key={listing.id}>
                <bdi>{listing.reference}</bdi>
                <span>
                  {after !== null && <del>{brief.price(listing, before)}</del>}{' '}
                  <strong>
                    {after === null ? t('Left as it is') : brief.price(listing, after)}
                  </strong>
                </span>
              </li>
            ))}
            {prices.length > PREVIEWED && (
              <li>{t('And {{number}} more', { number: prices.length - PREVIEWED })}</li>
            )}
          </ul>
        )}
        {priced.length < prices.length && (
          <Alert
            showIcon
            type="warning"
            title={t('Left as they are, being on request or left with no price: {{number}}', {
              number: prices.length - priced.length,
            })}
          />
        )}
        <span className={styles.quiet}>
          {t("A stated ROI is worked out again from the new price. A rental's is cleared.")}
        </span>
        {listings.some(({ state }) => state === 'public' || state === 'off-site') && (
          <KeepLiveChoice value={keepLive} onChange={setKeepLive} />
        )}
        {listings.some(
          ({ pendingEdit, state }) => state === 'rejected' || pendingEdit?.isRejected,
        ) && (
          <Alert
            showIcon
            type="warning"
            role="note"
            title={t('What was rejected goes back to review with the new price.')}
          />
        )}
        <Alert
          showIcon
          type="info"
          role="note"
          title={t('The advertised price must match the permit. Have the permit amended too.')}
        />
        {failure && <Alert showIcon type="error" title={failure} />}
      </form>
    </Modal>
  );
}
