import { NumberInput } from '@agent-panel/ui/core';
import type { ProfileInput } from '@agent-panel/validation/agents';
import { Form, Input, Select, Switch } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AddressInput } from './address-input';
import { OptionSelect } from './option-select';
import type { ProfileField } from './profile-fields';

const EXAMPLES = { email: 'name@example.com', tel: '050 123 4567', url: 'https://' };

interface Props {
  field: ProfileField;
  /** For changes that the form does not see as typing. */
  onChange(changed: ProfileInput): void;
}

export function FieldInput({ field, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const { name, label, kind, hint, isPublic, choices = {} } = field;
  const extra = [isPublic && t('Public'), hint].filter(Boolean).join(' · ');

  function control(): ReactNode {
    switch (kind) {
      case 'text':
        return <Input dir="auto" />;
      case 'year':
        return <NumberInput isYear kind="count" />;
      case 'paragraph':
        return <Input.TextArea dir="auto" rows={4} />;
      case 'address':
        return <AddressInput onPick={onChange} />;
      case 'switch':
        return <Switch />;
      case 'choice':
        return (
          <Select
            options={Object.entries(choices).map(([value, text]) => ({ value, label: text }))}
          />
        );
      case 'email':
      case 'tel':
      case 'url':
        return <Input dir="ltr" type={kind} placeholder={EXAMPLES[kind]} />;
      default:
        return <OptionSelect list={kind} />;
    }
  }

  return (
    <div data-kind={kind}>
      <Form.Item name={name} label={label} extra={extra || undefined} required={name === 'name'}>
        {control()}
      </Form.Item>
    </div>
  );
}
