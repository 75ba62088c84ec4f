import {
  DEAL_KINDS,
  FILE_LIMITS,
  PRINTED_FORMS,
  type DealKind,
  type PrintedForm,
} from '@agent-panel/domain/deals';
import { FormDialog, useAction } from '@agent-panel/ui/core';
import { TitledBox, recordStyles as styles } from '@agent-panel/ui/deals';
import type { Compliance, ComplianceInput } from '@agent-panel/validation/deals';
import { Button, Form, Input, Select, Switch } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KIND_LABELS } from '../../board/stage-labels';
import { FormRows } from '../../form-rows';
import { useOptions } from '../../use-options';
import { complianceApi } from '../compliance-api';
import { FORM_LABELS, PARTY_LABELS, STANDARD_TERMS } from '../compliance-labels';

const NEW_ITEM = { about: 'both' };

export function FileRules({ rules }: { rules: Compliance }): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const parties = useOptions(PARTY_LABELS);
  const [change, { isLoading }] = complianceApi.useChangeComplianceMutation();
  const [kind, setKind] = useState<DealKind>();
  const [form, setForm] = useState<PrintedForm>();
  const dialog = { submitLabel: t('Save'), success: t('Saved') };

  /** The standard wording is not stored, so it stays in each reader's language. */
  function saveTerms(of: PrintedForm, { terms }: ComplianceInput): Promise<unknown> {
    const text = terms?.[of] ?? null;
    return change({ terms: { [of]: text === t(STANDARD_TERMS[of]) ? null : text } }).unwrap();
  }

  return (
    <TitledBox title={t('Checklists and terms')}>
      <label className={styles.actions}>
        <Switch
          size="small"
          checked={rules.requiresSignOff}
          loading={isLoading}
          onChange={(isOn) => act(() => change({ requiresSignOff: isOn }))}
        />
        {t("Require a manager's sign-off before Won")}
      </label>
      <div className={styles.actions}>
        <span className={styles.quiet}>{t('Checklist')}</span>
        {DEAL_KINDS.map((each) => (
          <Button key={each} size="small" onClick={() => setKind(each)}>
            {t(KIND_LABELS[each])}
          </Button>
        ))}
      </div>
      <div className={styles.actions}>
        <span className={styles.quiet}>{t('Terms')}</span>
        {PRINTED_FORMS.map((each) => (
          <Button key={each} size="small" onClick={() => setForm(each)}>
            {t(FORM_LABELS[each])}
          </Button>
        ))}
      </div>
      {kind && (
        <FormDialog<ComplianceInput>
          {...dialog}
          title={t(KIND_LABELS[kind])}
          description={t(
            'It applies to every deal of this kind. A deal keeps what it has for an item that you remove.',
          )}
          initialValues={{ checklists: { [kind]: rules.checklists[kind] } }}
          send={(values) => change(values).unwrap()}
          onClose={() => setKind(undefined)}
        >
          <FormRows
            name={['checklists', kind]}
            title={t('Checklist')}
            addLabel={t('Add an Item')}
            max={FILE_LIMITS.items}
            blank={NEW_ITEM}
          >
            {(row) => (
              <>
                <Form.Item hidden name={[row, 'key']}>
                  <Input />
                </Form.Item>
                <Form.Item required name={[row, 'label']} label={t('Name')}>
                  <Input dir="auto" />
                </Form.Item>
                <Form.Item name={[row, 'about']} label={t('Whose paper')}>
                  <Select options={parties} />
                </Form.Item>
              </>
            )}
          </FormRows>
        </FormDialog>
      )}
      {form && (
        <FormDialog<ComplianceInput>
          {...dialog}
          title={t(FORM_LABELS[form])}
          description={t(
            'Have a lawyer read your terms. Leave this empty for the standard wording.',
          )}
          initialValues={{ terms: { [form]: rules.terms[form] ?? t(STANDARD_TERMS[form]) } }}
          send={(values) => saveTerms(form, values)}
          onClose={() => setForm(undefined)}
        >
          <Form.Item name={['terms', form]} label={t('Terms')}>
            <Input.TextArea dir="auto" rows={8} />
          </Form.Item>
        </FormDialog>
      )}
    </TitledBox>
  );
}
