import { Form } from 'antd';
import type { FormValues } from './form-values';

/** All that the form holds. The caller renders on every change, so it should be small. */
export function useFormValues(): FormValues {
  const form = Form.useFormInstance<FormValues>();
  const watched = Form.useWatch((values: Partial<FormValues>) => values, { form, preserve: true });
  // A watch has nothing until after the first render.
  return { propertyMedia: [], amenitiesEntities: [], locationHighlights: [], ...watched };
}
