import type { ReactNode } from 'react';
import styles from '../commission/commission.module.css';

/** Words in the first column, and figures in the others. */
export function FigureTable({ head, rows }: { head: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
