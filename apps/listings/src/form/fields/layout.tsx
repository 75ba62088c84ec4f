import { Card } from 'antd';
import type { ReactNode } from 'react';
import styles from '../property-form.module.css';

interface Props {
  title: string;
  children: ReactNode;
}

export function FormCard({ title, extra, children }: Props & { extra?: ReactNode }): ReactNode {
  return (
    <Card title={<h2 className={styles.cardTitle}>{title}</h2>} extra={extra}>
      {children}
    </Card>
  );
}

export function FieldGroup({ title, children }: Props): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      <div className={styles.fields}>{children}</div>
    </fieldset>
  );
}
