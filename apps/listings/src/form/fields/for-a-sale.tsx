import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useIsRental } from '../use-sale-type';

const isGiven = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : value != null && value !== '';

/**
 * Fields that a rental seldom has. They are left out of one, unless they hold something: what will
 * be published stays in view, and can be cleared.
 */
export function ForASale({
  fields,
  children,
}: {
  fields: string[];
  children: ReactNode;
}): ReactNode {
  const form = Form.useFormInstance();
  const isRental = useIsRental();
  const holdsValue = fields.some((name) => isGiven(form.getFieldValue(name)));
  // Decided when the sale type changes, so that clearing a field does not take it from under the cursor.
  const [decided, setDecided] = useState({ isRental, holdsValue });
  if (decided.isRental !== isRental) setDecided({ isRental, holdsValue });
  return (!isRental || decided.holdsValue) && children;
}
