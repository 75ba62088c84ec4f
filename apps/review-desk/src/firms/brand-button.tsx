import { FormDialog } from '@agent-panel/ui/core';
import { PictureInput } from '@agent-panel/ui/listings';
import type { Brand } from '@agent-panel/validation/core';
import { Button, Checkbox, ColorPicker, Flex, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveBrandMutation } from './firms-api';

interface Control {
  id?: string;
  value?: string | null;
  onChange?(value: string | null): void;
}

function AccentInput({ id, value, onChange }: Control): ReactNode {
  return (
    <Flex gap="small">
      <Input
        id={id}
        dir="ltr"
        value={value ?? ''}
        onChange={({ target }) => onChange?.(target.value)}
      />
      <ColorPicker
        disabledAlpha
        value={value}
        onChange={(colour) => onChange?.(colour.toHexString().slice(0, 7))}
      />
    </Flex>
  );
}

export function BrandButton({ brand }: { brand: Partial<Brand> }): ReactNode {
  const { t } = useTranslation();
  const [saveBrand] = useSaveBrandMutation();
  const [isOpen, setIsOpen] = useState(false);
  const [upload, setUpload] = useState<Promise<string | undefined>>();

  // A logo that is still on its way is waited for, not left out.
  async function send(values: Partial<Brand>): Promise<void> {
    await saveBrand({ ...values, logoUrl: (await upload) ?? values.logoUrl }).unwrap();
  }

  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('Edit Brand')}</Button>
      {isOpen && (
        <FormDialog<Partial<Brand>>
          title={t('Brand')}
          description={t(
            "For public pages, the dashboard and mail. Leave a field empty for the product's own.",
          )}
          submitLabel={t('Save')}
          success={t('Saved. Each page shows it from its next reload.')}
          initialValues={brand}
          send={send}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item name="name" label={t('Site name')}>
            <Input dir="auto" />
          </Form.Item>
          <Form.Item name="logoUrl" label={t('Logo')} extra={t('A square picture works best.')}>
            <PictureInput kind="profile" onBusy={setUpload} />
          </Form.Item>
          <Form.Item
            name="hasWatermark"
            valuePropName="checked"
            extra={t('The originals stay as they are.')}
          >
            <Checkbox>{t('Put the logo on public photos')}</Checkbox>
          </Form.Item>
          <Form.Item
            name="accent"
            label={t('Accent colour')}
            extra={t('It is made darker or lighter where text would be hard to read.')}
          >
            <AccentInput />
          </Form.Item>
          <Form.Item
            name="privacyNotice"
            label={t('Privacy notice')}
            extra={t('Shown under each public form.')}
          >
            <Input.TextArea dir="auto" rows={3} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
