import { ROI_LIMITS, type RoiInputName } from '@agent-panel/domain/listings';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CalculatorInput, type TypedNumber } from './calculator-input';
import styles from './roi.module.css';

export type TypedInputs = Partial<Record<RoiInputName, TypedNumber>>;

export function RoiInputFields({
  inputs,
  onChange,
}: {
  inputs: TypedInputs;
  onChange(inputs: TypedInputs): void;
}): ReactNode {
  const { t } = useTranslation();
  const groups: [string, Partial<Record<RoiInputName, string>>][] = [
    [t('Investment'), { value: t('Property Value'), rent: t('Annual Rental Income') }],
    [
      t('Annual Expenses'),
      {
        serviceCharge: t('Service Charge'),
        tax: t('Property Tax'),
        insurance: t('Insurance'),
        maintenance: t('Maintenance'),
        managementFee: t('Management Fee'),
        utilities: t('Utilities'),
        mortgageInterest: t('Mortgage Interest'),
      },
    ],
    [
      t('Other Factors'),
      { vacancyRate: t('Vacancy Rate'), appreciationRate: t('Appreciation Rate') },
    ],
  ];

  return (
    <div>
      {groups.map(([title, labels]) => (
        <section key={title}>
          <h3 className={styles.heading}>{title}</h3>
          <div className={styles.inputs}>
            {(Object.keys(labels) as RoiInputName[]).map((name) => (
              <Form.Item key={name} layout="vertical" label={labels[name]} htmlFor={`roi-${name}`}>
                <CalculatorInput
                  id={`roi-${name}`}
                  limits={ROI_LIMITS[name]}
                  kind={name.endsWith('Rate') ? 'percent' : 'money'}
                  suffix={name.endsWith('Rate') ? '%' : t('AED')}
                  value={inputs[name]}
                  onChange={(value) => onChange({ ...inputs, [name]: value })}
                />
              </Form.Item>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
