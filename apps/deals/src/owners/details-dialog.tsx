import { isAnotherOwner } from '@agent-panel/domain/deals';
import { changedFields, DateInput, FormDialog, NumberInput } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { ListingFile, PrivateDetailsInput } from '@agent-panel/validation/deals';
import { Alert, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useReportSetUpQuery, useSaveFileMutation } from './owners-api';

function LinkWarning({ opened }: { opened: ListingFile }): ReactNode {
  const { t } = useTranslation();
  const { data } = useReportSetUpQuery(opened.listingId);
  const isChanged = Form.useWatch((typed: PrivateDetailsInput) =>
    isAnotherOwner(opened, { ...opened, ...typed }),
  );
  if (!isChanged || !data?.link) return null;
  return (
    <Form.Item>
      <Alert
        showIcon
        type="warning"
        title={t(
          "Saving this ends the owner's link, and withdraws a price that waits for their answer. Make a new link afterwards.",
        )}
      />
    </Form.Item>
  );
}

export function DetailsDialog({
  file,
  onClose,
}: {
  file: ListingFile;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const [saveFile] = useSaveFileMutation();
  const [opened] = useState(file);

  return (
    <FormDialog<PrivateDetailsInput>
      title={t('Private details')}
      description={t(
        "Only the listing's agent and the firm's managers see these. A change needs no review.",
      )}
      submitLabel={t('Save')}
      success={t('Private details saved')}
      initialValues={opened}
      send={(values) =>
        saveFile({ id: file.listingId, body: changedFields(values, opened) }).unwrap()
      }
      onClose={onClose}
    >
      <Form.Item name="ownerName" label={t("Owner's name")}>
        <Input dir="auto" autoComplete="off" />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="ownerPhone" label={t("Owner's phone")}>
          <Input dir="ltr" type="tel" autoComplete="off" />
        </Form.Item>
        <Form.Item name="ownerEmail" label={t("Owner's email")}>
          <Input dir="ltr" inputMode="email" autoComplete="off" />
        </Form.Item>
      </div>
      <LinkWarning opened={opened} />
      <div className={styles.pair}>
        <Form.Item name="unitNumber" label={t('Unit number')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
        <Form.Item name="keys" label={t('Keys')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
        <Form.Item name="agreementExpiry" label={t('Agreement expires')}>
          <DateInput />
        </Form.Item>
        <Form.Item
          name="isExclusive"
          label={t('Exclusive')}
          getValueProps={(value?: boolean | null) => ({
            value: value == null ? undefined : Number(value),
          })}
          normalize={(value?: number) => (value === undefined ? null : value === 1)}
        >
          <Select
            allowClear
            options={[
              { value: 1, label: t('Yes') },
              { value: 0, label: t('No') },
            ]}
          />
        </Form.Item>
        <Form.Item name="occupancy" label={t('Occupancy')}>
          <Select
            allowClear
            options={[
              { value: 'vacant', label: t('Vacant') },
              { value: 'tenanted', label: t('Tenanted') },
            ]}
          />
        </Form.Item>
        <Form.Item name="tenancyEnd" label={t('Tenancy ends')}>
          <DateInput />
        </Form.Item>
      </div>
      <Form.Item name="currentRent" label={t('Present rent a year')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name="hiddenPrice" label={t('Hidden price')}>
        <NumberInput kind="money" />
      </Form.Item>
      <div className={styles.pair}>
        <Form.Item name="titleDeedNumber" label={t('Title deed number')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
        <Form.Item name="formANumber" label={t('Form A number')}>
          <Input dir="auto" autoComplete="off" />
        </Form.Item>
      </div>
      <Form.Item name="serviceCharge" label={t('Service charge')}>
        <Input dir="auto" autoComplete="off" />
      </Form.Item>
      <Form.Item name="privateNotes" label={t('Private notes')}>
        <Input.TextArea dir="auto" rows={3} />
      </Form.Item>
    </FormDialog>
  );
}
