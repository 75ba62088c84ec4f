import { recordStyles as styles } from '@agent-panel/ui/deals';
import { Alert, Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface Props {
  name: string | string[];
  title: string;
  addLabel: string;
  max: number;
  /** What a new row starts with. */
  blank?: object;
  /** The fields of one row. */
  children(row: number): ReactNode;
}

/** A form's list of like rows, with the refusal of the list as a whole below it. */
export function FormRows({ name, title, addLabel, max, blank = {}, children }: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <Form.List name={name}>
      {(rows, { add, remove }, { errors }) => (
        <div
          role="group"
          aria-label={title}
          className={styles.stack}
          style={{ marginBlockEnd: 16 }}
        >
          <h3 className={styles.heading}>{title}</h3>
          {rows.map(({ key, name: row }) => (
            <div key={key} className={styles.box}>
              <div className={styles.pair}>{children(row)}</div>
              <Button size="small" style={{ alignSelf: 'start' }} onClick={() => remove(row)}>
                {t('Remove')}
              </Button>
            </div>
          ))}
          {errors.length > 0 && <Alert showIcon type="error" title={errors[0]} />}
          <Button type="dashed" disabled={rows.length >= max} onClick={() => add(blank)}>
            {addLabel}
          </Button>
        </div>
      )}
    </Form.List>
  );
}
