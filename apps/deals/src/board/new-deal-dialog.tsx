import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { Buyer, DealInput } from '@agent-panel/validation/deals';
import { Checkbox, Form, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLeadQuery } from '../projects/projects-api';
import { LeadSelect, SoldProjectSelect, StockSelect } from '../record-selects';
import { useOptions } from '../use-options';
import { useAddDealMutation } from './board-api';
import { KIND_LABELS } from './stage-labels';
import { UnitFields } from './unit-fields';
import { useAnnounce } from './use-announce';

export interface NewDealProps {
  /** What the opener has settled, and the form does not ask. */
  about: { listingId?: number; inquiryId?: number };
  /** The listing that the form starts with. */
  askedAbout?: Buyer['listing'];
  onAdded(id: number): void;
  onClose(): void;
}

/** A listing says by itself whether its deal is a resale or a lease. */
function Subject({
  askedAbout,
  projectName,
}: Pick<NewDealProps, 'askedAbout'> & { projectName?: string }): ReactNode {
  const { t } = useTranslation();
  const [isUnit, setIsUnit] = useState(projectName !== undefined);
  const kind = Form.useWatch<DealInput['kind']>('kind');
  const hasProject = Boolean(Form.useWatch('projectId'));
  const form = Form.useFormInstance();
  const isOffPlan = kind === 'off-plan';

  function chooseUnit(isChosen: boolean): void {
    setIsUnit(isChosen);
    if (isChosen && !kind) form.setFieldValue('kind', 'resale');
  }

  return (
    <>
      <Form.Item name="kind">
        <Radio.Group
          aria-label={t('Kind of deal')}
          optionType="button"
          options={useOptions(KIND_LABELS)}
          onChange={({ target }) => target.value === 'off-plan' && setIsUnit(true)}
        />
      </Form.Item>
      <Form.Item>
        <Checkbox checked={isUnit} onChange={({ target }) => chooseUnit(target.checked)}>
          {t('It is not one of our listings')}
        </Checkbox>
      </Form.Item>
      {isOffPlan && (
        <Form.Item name="projectId" label={t('Project')}>
          <SoldProjectSelect allowClear savedName={projectName} />
        </Form.Item>
      )}
      {isOffPlan && !hasProject && (
        <Form.Item name="developerName" label={t('Developer')}>
          <Input dir="auto" />
        </Form.Item>
      )}
      {isUnit ? (
        <div className={styles.pair}>
          <UnitFields kind={kind ?? 'resale'} />
        </div>
      ) : (
        <Form.Item required name="listingId" label={t('Property')}>
          <StockSelect savedName={askedAbout?.name} />
        </Form.Item>
      )}
    </>
  );
}

export function NewDealDialog({ about, askedAbout, onAdded, onClose }: NewDealProps): ReactNode {
  const { t } = useTranslation();
  const announce = useAnnounce();
  const [addDeal] = useAddDealMutation();
  const lead = useLeadQuery(about.inquiryId ?? 0, {
    skip: !about.inquiryId || Boolean(askedAbout),
  });
  if (lead.isLoading) return null;
  const projectId = lead.data?.aboutProjectId;
  const projectName = projectId ? lead.data?.propertyName : undefined;

  async function send(values: DealInput): Promise<number> {
    const { id } = await addDeal({ ...values, ...about }).unwrap();
    announce();
    return id;
  }

  return (
    <FormDialog<DealInput, number>
      title={t('New Deal')}
      description={t(
        'It starts as an offer, with your usual commission. You can change the terms next.',
      )}
      submitLabel={t('Add the Deal')}
      success={t('Deal added')}
      initialValues={projectId ? { kind: 'off-plan', projectId } : { listingId: askedAbout?.id }}
      send={send}
      onSaved={onAdded}
      onClose={onClose}
    >
      {!about.listingId && <Subject askedAbout={askedAbout} projectName={projectName} />}
      {!about.inquiryId && (
        <Form.Item name="inquiryId" label={t('Client')}>
          <LeadSelect allowClear />
        </Form.Item>
      )}
      <Form.Item
        required
        name="price"
        label={t('Offered price')}
        extra={t('Of a rental, for a year.')}
      >
        <NumberInput kind="money" />
      </Form.Item>
    </FormDialog>
  );
}
