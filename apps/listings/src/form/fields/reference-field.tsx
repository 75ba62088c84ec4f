import type { ReferenceItem } from '@agent-panel/domain/core';
import { Select, type SelectProps } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsInherited } from '../form-context';
import { Field } from './field';

interface Props extends SelectProps<number> {
  name: string;
  label: string;
  items: ReferenceItem[];
  required?: boolean;
}

export function ReferenceField({
  name,
  label,
  items,
  required,
  className,
  ...select
}: Props): ReactNode {
  const { t } = useTranslation();
  const isInherited = useIsInherited();
  return (
    <Field name={[name, 'id']} label={label} required={required} className={className}>
      <Select
        disabled={isInherited(name) || undefined}
        virtual={false}
        popupMatchSelectWidth={false}
        options={items.map(({ id, name: item }) => ({ value: id, label: t(item) }))}
        {...select}
      />
    </Field>
  );
}
