import type { CommissionDefaults as Values } from '@agent-panel/domain/deals';
import { useHost } from '@agent-panel/remote-kit';
import { FormDialog, Loaded, NumberInput, useFormat } from '@agent-panel/ui/core';
import { Facts, TitledBox, useAed, recordStyles as styles } from '@agent-panel/ui/deals';
import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDefaultsQuery, useSaveDefaultsMutation } from './commission-api';

const PERCENTS = [
  ['salePercent', 'Fee on a sale'],
  ['rentPercent', "Fee on a year's rent"],
  ['vatPercent', 'VAT on top'],
  ['agentPercent', "Agent's share"],
] as const;

function DefaultsDialog({ defaults, onClose }: { defaults: Values; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const [save] = useSaveDefaultsMutation();
  return (
    <FormDialog<Values>
      title={t('Commission Defaults')}
      description={t('New deals start with these. Those that exist keep their terms.')}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={defaults}
      send={(values) => save(values).unwrap()}
      onClose={onClose}
    >
      <div className={styles.pair}>
        {PERCENTS.map(([name, label]) => (
          <Form.Item key={name} required name={name} label={t(label)}>
            <NumberInput kind="percent" suffix="%" />
          </Form.Item>
        ))}
      </div>
      <Form.Item name="minimumRentFee" label={t('Minimum fee on a rental')}>
        <NumberInput kind="money" />
      </Form.Item>
    </FormDialog>
  );
}

/** Its dialog is in the address, so that the firm's settings can lead to it. */
export function CommissionDefaults(): ReactNode {
  const { t } = useTranslation();
  const { params, setParams } = useHost().navigation;
  const format = useFormat();
  const aed = useAed();
  const query = useDefaultsQuery(undefined);
  const edit = query.currentData?.canChange && (
    <Button size="small" onClick={() => setParams({ defaults: 1 })}>
      {t('Edit')}
    </Button>
  );

  return (
    <TitledBox title={t('Commission Defaults')} action={edit}>
      <Loaded query={query}>
        {({ canChange, ...defaults }) => (
          <>
            <Facts
              items={[
                ...PERCENTS.map(([name, label]): [string, string] => [
                  t(label),
                  `${format.number(defaults[name], 4)}%`,
                ]),
                [
                  t('Minimum fee on a rental'),
                  defaults.minimumRentFee !== null && aed(defaults.minimumRentFee),
                ],
              ]}
            />
            {!canChange && <p className={styles.quiet}>{t("Your firm's managers set these.")}</p>}
            {canChange && params['defaults'] && (
              <DefaultsDialog
                defaults={defaults}
                onClose={() => setParams({ defaults: undefined })}
              />
            )}
          </>
        )}
      </Loaded>
    </TitledBox>
  );
}
