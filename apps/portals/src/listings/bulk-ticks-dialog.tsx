import { PORTALS, type Portal } from '@agent-panel/domain/leads';
import { FormDialog } from '@agent-panel/ui/core';
import type { PortalListing, TicksInput } from '@agent-panel/validation/portals';
import { Alert, Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NAMES } from '../names';
import { useSetTicksMutation } from '../portals-api';

type Choices = Record<Portal, 'keep' | 'on' | 'off'>;

interface Props {
  choice: TicksInput['listings'];
  total: number;
  /** Those of them that have been read, which may not be all. */
  known: PortalListing[];
  onClose(): void;
}

export function BulkTicksDialog({ choice, total, known, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [setTicks] = useSetTicksMutation();
  const placements = known.flatMap((listing) => listing.placements);
  const options = [
    { value: 'keep', label: t('No change') },
    { value: 'on', label: t('Tick') },
    { value: 'off', label: t('Untick') },
  ];

  function summary(portal: Portal): string | undefined {
    if (known.length < total) return undefined;
    const own = placements.filter((placement) => placement.portal === portal);
    return t('Ticked: {{ticked}}. Out: {{out}}. Not ready to go: {{unready}}.', {
      ticked: own.filter(({ isTicked }) => isTicked).length,
      out: own.filter(({ state }) => state === 'out').length,
      unready: own.filter(({ problems }) => problems.length > 0).length,
    });
  }

  function send(choices: Choices): Promise<unknown> {
    const changed = PORTALS.filter((portal) => choices[portal] !== 'keep');
    const portals = Object.fromEntries(changed.map((portal) => [portal, choices[portal] === 'on']));
    return setTicks({ listings: choice, portals }).unwrap();
  }

  return (
    <FormDialog<Choices>
      title={t('Portals for these listings: {{total}}', { total })}
      description={t(
        'A ticked listing goes out once it is approved and has what the portal needs.',
      )}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={{ 'property-finder': 'keep', bayut: 'keep', dubizzle: 'keep' }}
      send={send}
      onClose={onClose}
    >
      {PORTALS.map((portal) => (
        <Form.Item key={portal} name={portal} label={t(NAMES[portal])} extra={summary(portal)}>
          <Radio.Group aria-label={t(NAMES[portal])} options={options} />
        </Form.Item>
      ))}
      {placements.some(({ byApi }) => byApi) && (
        <Alert showIcon type="warning" title={t('Publishing spends Property Finder credits.')} />
      )}
    </FormDialog>
  );
}
