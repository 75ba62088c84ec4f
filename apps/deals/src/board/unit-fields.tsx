import { EMIRATES } from '@agent-panel/domain/core';
import type { DealKind } from '@agent-panel/domain/deals';
import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** A home that is none of the firm's listings, and who sells or lets it. */
export function UnitFields({ kind }: { kind: DealKind }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Form.Item required name={['unit', 'building']} label={t('Building')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item required name={['unit', 'number']} label={t('Unit number')}>
        <Input dir="auto" />
      </Form.Item>
      {kind !== 'off-plan' && (
        <>
          <Form.Item name="ownerName" label={t("Owner's name")}>
            <Input dir="auto" />
          </Form.Item>
          <Form.Item name="ownerPhone" label={t("Owner's phone")}>
            <Input dir="ltr" type="tel" />
          </Form.Item>
        </>
      )}
      {kind === 'lease' && (
        <Form.Item name={['unit', 'emirate']} label={t('Emirate')}>
          <Select options={EMIRATES.map((value) => ({ value, label: t(value) }))} />
        </Form.Item>
      )}
    </>
  );
}
