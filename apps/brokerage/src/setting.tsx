import { Card, Flex } from 'antd';
import type { ReactNode } from 'react';
import styles from './brokerage.module.css';

export function Setting({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <Card>
      <h2 className={styles.heading}>{title}</h2>
      <Flex vertical align="start" gap="middle">
        <p className={styles.quiet}>{text}</p>
        {children}
      </Flex>
    </Card>
  );
}
