import { toast } from '@agent-panel/ui/core';
import { Button, Flex, Input } from 'antd';
import { useId, useRef, type ComponentRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../portals.module.css';

export function Copyable({ label, value }: { label: string; value: string }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const input = useRef<ComponentRef<typeof Input>>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      toast.success(t('Copied'));
    } catch {
      // A page on plain HTTP has no clipboard.
      input.current?.focus({ cursor: 'all' });
      toast.info(t('It is selected. Copy it from there.'));
    }
  }

  return (
    <div className={styles.copyable}>
      <label htmlFor={id}>{label}</label>
      <Flex gap="small">
        <Input ref={input} id={id} readOnly dir="ltr" value={value} />
        <Button aria-describedby={id} onClick={copy}>
          {t('Copy')}
        </Button>
      </Flex>
    </div>
  );
}
