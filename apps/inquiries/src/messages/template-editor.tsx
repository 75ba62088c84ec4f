import { LEAD_LIMITS, TEMPLATE_FIELDS } from '@agent-panel/domain/leads';
import { FormDialog, useAction } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import type { MessageTemplate } from '@agent-panel/validation/leads';
import { Button, Form, Input } from 'antd';
import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSaveTemplatesMutation } from './messages-api';

export function TemplateEditor({
  templates,
  onClose,
}: {
  templates: MessageTemplate[];
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [save] = useSaveTemplatesMutation();
  const languages = [
    { code: 'en', dir: 'ltr', name: t('Name in English'), text: t('Message in English') },
    { code: 'ar', dir: 'rtl', name: t('Name in Arabic'), text: t('Message in Arabic') },
  ];
  const reset = (): Promise<boolean> =>
    act(() => save(null), {
      ask: {
        title: t('Go back to the standard templates?'),
        content: t('Your own are deleted.'),
        okText: t('Use the Standard Ones'),
        isDanger: true,
      },
      onDone: onClose,
    });

  return (
    <FormDialog<{ templates: MessageTemplate[] }>
      title={t('Edit Templates')}
      description={t(
        'These are filled in: {{fields}}. A line with one that is not known is left out.',
        { fields: TEMPLATE_FIELDS.map((field) => `{${field}}`).join(' ') },
      )}
      submitLabel={t('Save')}
      success={t('Templates saved')}
      initialValues={{ templates }}
      send={(values) => save(values.templates).unwrap()}
      onClose={onClose}
    >
      <Form.List name="templates">
        {(fields, { add, remove }) => (
          <div className={styles.stack}>
            {fields.map(({ key, name: index }) => (
              <div key={key} className={styles.box}>
                {languages.map(({ code, dir, name, text }) => (
                  <Fragment key={code}>
                    <Form.Item required name={[index, code, 'name']} label={name}>
                      <Input dir={dir} maxLength={LEAD_LIMITS.name} />
                    </Form.Item>
                    <Form.Item required name={[index, code, 'text']} label={text}>
                      <Input.TextArea dir={dir} rows={4} maxLength={LEAD_LIMITS.message} />
                    </Form.Item>
                  </Fragment>
                ))}
                <div>
                  <Button danger size="small" onClick={() => remove(index)}>
                    {t('Remove')}
                  </Button>
                </div>
              </div>
            ))}
            <div className={styles.actions}>
              {fields.length < LEAD_LIMITS.templates && (
                <Button onClick={() => add({ en: {}, ar: {} })}>{t('Add a Template')}</Button>
              )}
              <Button onClick={reset}>{t('Use the Standard Ones')}</Button>
            </div>
          </div>
        )}
      </Form.List>
    </FormDialog>
  );
}
