import { Form } from 'antd';
import { useState } from 'react';
import type { FormValues } from './form-values';

/**
 * Something that follows from what the form holds. The caller renders only when that changes.
 * `Form.useWatch` alone starts empty, and so renders every caller twice as the form opens.
 */
export function useFormValue<Value>(select: (values: FormValues) => Value): Value {
  const form = Form.useFormInstance<FormValues>();
  const read = (): { value: Value } => ({ value: select(form.getFieldsValue(true) as FormValues) });
  const [first] = useState(read);
  const changed = Form.useWatch(
    () => {
      const now = read();
      return JSON.stringify(now) === JSON.stringify(first) ? undefined : now;
    },
    { form, preserve: true },
  );
  return (changed ?? first).value;
}
