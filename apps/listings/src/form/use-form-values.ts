import { Form } from 'antd';
import type { FormValues } from './form-values';

/** All that the form holds. The caller renders on every change, so it should be small. */
export function useFormValues(): FormValues {
  const form = Form.useFormInstance<FormValues>();
  const watched = Form.useWatch((values: Partial<FormValues>) => values, { form, preserve: true });
  // A watch has nothing until after the first render.
  return { propertyMedia: [], amenitiesEntities: [], locationHighlights: [], ...watched };
}

/** Some of the form's fields. The caller renders only when one of them changes. */
export function useFields<Name extends keyof FormValues>(
  ...names: Name[]
): Partial<Pick<FormValues, Name>> {
  const pick = (values: Partial<FormValues>) =>
    Object.fromEntries(names.map((name) => [name, values[name]])) as Partial<
      Pick<FormValues, Name>
    >;
  return Form.useWatch(pick, { form: Form.useFormInstance<FormValues>(), preserve: true }) ?? {};
}
