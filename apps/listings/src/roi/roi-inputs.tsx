import { ROI_LIMITS, type RoiInputName, type RoiInputs } from '@agent-panel/domain';
import { Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NumberInput } from '../form/fields/number-field';
import styles from './roi.module.css';

export function RoiInputFields({
  inputs,
  onChange,
}: {
  inputs: RoiInputs;
  onChange(inputs: RoiInputs): void;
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
                <NumberInput
                  id={`roi-${name}`}
                  {...ROI_LIMITS[name]}
                  zeroWhenCleared={false}
                  isMoney={!name.endsWith('Rate')}
                  placeholder="0"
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
