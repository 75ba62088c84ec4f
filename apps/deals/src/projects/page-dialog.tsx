import { FormDialog, NumberInput } from '@agent-panel/ui/core';
import { PictureInput } from '@agent-panel/ui/listings';
import type { ProjectPageInput, SoldProject } from '@agent-panel/validation/deals';
import { Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveProjectPageMutation } from './projects-api';

interface Props {
  project: SoldProject;
  onClose(): void;
}

export function PageDialog({ project: { id, name, page, version }, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const [save] = useSaveProjectPageMutation();
  const [upload, setUpload] = useState<Promise<string | undefined>>();

  async function send(values: ProjectPageInput): Promise<void> {
    const mainImageURL = (await upload) ?? values.mainImageURL;
    await save({ id, body: { ...values, mainImageURL, version } }).unwrap();
  }

  return (
    <FormDialog<ProjectPageInput>
      title={name}
      description={t(
        "Visitors see these, the developer and the buyer's payment plan, for as long as you sell the project. They never see the commission.",
      )}
      submitLabel={t('Save')}
      success={t('Saved')}
      initialValues={page ?? undefined}
      send={send}
      onClose={onClose}
    >
      <Form.Item name="isShown" valuePropName="checked">
        <Checkbox>{t('Show this project on our website')}</Checkbox>
      </Form.Item>
      <Form.Item name="address" label={t('Address')}>
        <Input dir="auto" />
      </Form.Item>
      <Form.Item name="amount" label={t('Starting price')}>
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name="description" label={t('Description')}>
        <Input.TextArea dir="auto" rows={4} />
      </Form.Item>
      <Form.Item name="mainImageURL" label={t('Picture')}>
        <PictureInput kind="main" onBusy={setUpload} />
      </Form.Item>
      <Form.Item name="permitNumber" label={t('Permit number')}>
        <Input dir="ltr" />
      </Form.Item>
    </FormDialog>
  );
}
