import { FILE_LIMITS } from '@agent-panel/domain/deals';
import { DateInput, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { Form, Input, Radio, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FormRows } from '../../form-rows';
import { useOptions } from '../../use-options';
import { ID_LABELS } from '../compliance-labels';

/** The same for the agent's form and the client's. */
export function IdentityFields({ needsName }: { needsName?: boolean }): ReactNode {
  const { t } = useTranslation();
  const answers = [
    { value: false, label: t('Not exposed') },
    { value: true, label: t('Exposed') },
  ];
  return (
    <>
      <Form.Item
        required={needsName}
        name="legalName"
        label={t('Full name')}
        extra={t('As on the ID or the trade licence.')}
      >
        <Input dir="auto" />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="nationality" label={t('Nationality')}>
          <Input dir="auto" />
        </Form.Item>
        <Form.Item name="bornOn" label={t('Date of birth')}>
          <DateInput />
        </Form.Item>
        <Form.Item name="idKind" label={t('Kind of ID')}>
          <Select allowClear options={useOptions(ID_LABELS)} />
        </Form.Item>
        <Form.Item name="idExpiresOn" label={t('Expires on')}>
          <DateInput />
        </Form.Item>
      </div>
      <Form.Item name="idNumber" label={t('ID number')}>
        <Input dir="auto" autoComplete="off" />
      </Form.Item>
      <Form.Item name="address" label={t('Address')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item
        name="sourceOfFunds"
        label={t('Source of funds')}
        extra={t('Such as a salary, savings, a sale or an inheritance.')}
      >
        <Input.TextArea dir="auto" rows={2} />
      </Form.Item>
      <Form.Item
        name="isExposed"
        label={t('Politically exposed')}
        extra={t(
          'Someone who holds or has held a high public office, or their close relative or associate.',
        )}
      >
        <Radio.Group aria-label={t('Politically exposed')} options={answers} />
      </Form.Item>
      <FormRows
        name="beneficialOwners"
        title={t("A company's beneficial owners")}
        addLabel={t('Add an Owner')}
        max={FILE_LIMITS.beneficialOwners}
      >
        {(row) => (
          <>
            <Form.Item
              required
              name={[row, 'name']}
              label={t('Name')}
              style={{ gridColumn: '1 / -1' }}
            >
              <Input dir="auto" />
            </Form.Item>
            <Form.Item name={[row, 'nationality']} label={t('Nationality')}>
              <Input dir="auto" />
            </Form.Item>
            <Form.Item name={[row, 'percent']} label={t('Percentage')}>
              <NumberInput kind="percent" />
            </Form.Item>
          </>
        )}
      </FormRows>
    </>
  );
}
