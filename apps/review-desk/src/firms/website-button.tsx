import { failureOf } from '@agent-panel/api-client';
import { FormDialog, toast } from '@agent-panel/ui/core';
import type { FirmFront } from '@agent-panel/validation/marketplace';
import { Button, Checkbox, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLazyFrontQuery, useSaveFrontMutation } from './firms-api';

export function WebsiteButton({ firm }: { firm: { id: number; name: string } }): ReactNode {
  const { t } = useTranslation();
  const [read, { isFetching }] = useLazyFrontQuery();
  const [save] = useSaveFrontMutation();
  const [front, setFront] = useState<FirmFront>();

  async function open(): Promise<void> {
    const { data, error } = await read(firm.id);
    if (error) toast.error(t(failureOf(error).message));
    else setFront(data);
  }

  return (
    <>
      <Button loading={isFetching} onClick={open}>
        {t('Edit Website')}
      </Button>
      {front && (
        <FormDialog<FirmFront>
          title={t('Website of {{name}}', { name: firm.name })}
          description={t(
            "For the About page, the footer and brochures. These are also the firm's profile.",
          )}
          submitLabel={t('Save')}
          success={t('Saved')}
          initialValues={front}
          send={(values) => save({ ...values, id: firm.id }).unwrap()}
          onClose={() => setFront(undefined)}
        >
          <Form.Item
            name="isShown"
            valuePropName="checked"
            extra={t(
              'It then gets the leads from List with us and from project pages, in place of any other firm.',
            )}
          >
            <Checkbox>{t("This site is this firm's website")}</Checkbox>
          </Form.Item>
          <Form.Item name="about" label={t('About')}>
            <Input.TextArea dir="auto" rows={3} />
          </Form.Item>
          <Form.Item name="aboutAr" label={t('About, in Arabic')}>
            <Input.TextArea dir="rtl" lang="ar" rows={3} />
          </Form.Item>
          <Form.Item name="office" label={t('Address')}>
            <Input dir="auto" />
          </Form.Item>
          <Form.Item name="phone" label={t('Phone')}>
            <Input type="tel" dir="ltr" />
          </Form.Item>
          <Form.Item name="email" label={t('Email')}>
            <Input type="email" dir="ltr" />
          </Form.Item>
          <Form.Item name="licence" label={t('Trade licence')}>
            <Input dir="ltr" />
          </Form.Item>
          <Form.Item name="orn" label={t('ORN')}>
            <Input dir="ltr" />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
