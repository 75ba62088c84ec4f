import { isUnread, type FieldError } from '@agent-panel/validation/core';
import type { FormInstance } from 'antd';

const pathOf = (field: string): (string | number)[] =>
  field.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));

/** A field, or a part of one, that could not read its text says why, and better than a schema can. */
const explainsItself = (value: unknown): boolean =>
  isUnread(value) || Object.values(value ?? {}).some(isUnread);

/**
 * Shows a schema's or the server's refusals under their fields, in place of any earlier ones, and
 * moves to the first on the page. The form's field names must follow the request's shape.
 */
export function showFieldErrors(
  form: FormInstance,
  errors: FieldError[],
  translate: (text: string) => string,
): void {
  const fields = form.getFieldsError().map(({ name }) => {
    const error = errors.find(({ field }) => field === name.join('.'));
    const isShown = error && !explainsItself(form.getFieldValue(name));
    return { name, errors: isShown ? [translate(error.message)] : [] };
  });
  form.setFields(fields);

  const [first] = errors
    .flatMap(({ field }) => document.getElementById(pathOf(field).join('_')) ?? [])
    .sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
  first?.focus({ preventScroll: true });
  first?.closest('.ant-form-item')?.scrollIntoView?.({ block: 'center' });
}

/** For a form's `onValuesChange`: a field that is being mended no longer shows its refusal. */
export function clearFieldErrors(form: FormInstance, changed: object): void {
  const mended = form
    .getFieldsError()
    .filter(({ name, errors }) => errors.length > 0 && String(name[0]) in changed);
  if (mended.length > 0) form.setFields(mended.map(({ name }) => ({ name, errors: [] })));
}
