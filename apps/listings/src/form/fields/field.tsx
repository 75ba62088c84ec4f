import { Form, type FormItemProps } from 'antd';
import { cloneElement, type ReactElement, type ReactNode } from 'react';
import styles from './field.module.css';

interface ControlProps {
  id?: string;
  onChange?(...given: unknown[]): void;
}

type Look = Pick<FormItemProps, 'label' | 'required' | 'className' | 'extra'>;

export type FieldProps = Look & Pick<FormItemProps, 'name' | 'normalize' | 'getValueProps'>;

/** The rest of its props are what the form gives a control: its value, id and state. */
function Frame({
  look: { label, required, className = '', extra },
  control,
  ...given
}: { look: Look; control: ReactElement<ControlProps> } & ControlProps): ReactNode {
  const { errors } = Form.Item.useStatus();
  function onChange(...change: unknown[]): void {
    given.onChange?.(...change);
    control.props.onChange?.(...change);
  }
  return (
    <div className={`ant-form-item ${styles.field} ${className}`}>
      {label && (
        <label htmlFor={given.id} className={styles.label} data-required={required || undefined}>
          {label}
        </label>
      )}
      {cloneElement(control, { ...given, onChange })}
      <div className={styles.notes}>
        {errors.length > 0 && (
          <div id={`${given.id}_help`} role="alert" className={styles.error}>
            {errors[0]}
          </div>
        )}
        {extra && (
          <div id={`${given.id}_extra`} className={styles.hint}>
            {extra}
          </div>
        )}
      </div>
    </div>
  );
}

/** A `Form.Item` without antd's grid, which is seven more components for each of fifty fields. */
export function Field({
  label,
  required,
  className,
  extra,
  children,
  ...binding
}: FieldProps & { children: ReactElement<ControlProps> }): ReactNode {
  return (
    <Form.Item noStyle {...binding} required={required} extra={extra || undefined}>
      <Frame look={{ label, required, className, extra }} control={children} />
    </Form.Item>
  );
}
