import { knownAreas } from '@agent-panel/domain/core';
import { NumberInput } from '@agent-panel/ui/core';
import { useBriefFormat } from '@agent-panel/ui/listings';
import { Form, Modal, Select } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../my-listings.module.css';
import { useLabels, type Choice } from './use-labels';
import { CHOICES, NO_FILTERS, RANGES, useListParams, type Filters } from './use-list-params';

const BEDROOMS = [0, 1, 2, 3, 4, 5, 6, 7];

/** How each range's numbers are read, and the most that one can be. */
const READINGS = {
  Price: ['money', 100_000_000_000],
  Size: ['area', 1_000_000_000],
  Views: ['count', 1_000_000_000],
  Leads: ['count', 1_000_000_000],
  Days: ['count', 36_500],
} as const;

export function FiltersDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useTranslation();
  const formId = useId();
  const labels = useLabels();
  const brief = useBriefFormat();
  const { list, change } = useListParams();

  function apply(filters: Filters): void {
    change({
      ...NO_FILTERS,
      ...Object.fromEntries(Object.entries(filters).filter(([, value]) => value !== null)),
    });
    onClose();
  }

  const select = (
    name: string,
    label: string,
    options: { value: string | number; label?: string }[],
  ): ReactNode => (
    <Form.Item key={name} name={name} label={label}>
      <Select
        allowClear
        virtual={name === 'area'}
        showSearch={name === 'area' && { optionFilterProp: 'label' }}
        popupMatchSelectWidth={name === 'area' && 280}
        placeholder={t('Any')}
        options={options}
      />
    </Form.Item>
  );

  const selects = [
    ...(Object.keys(CHOICES) as Choice[]).map((name) => {
      const [label, names] = labels.choices[name];
      return select(
        name,
        label,
        CHOICES[name].map((value) => ({ value, label: names[value] })),
      );
    }),
    select(
      'area',
      labels.columns.place,
      knownAreas().map(({ id }) => ({ value: id, label: labels.area(id) })),
    ),
    select(
      'beds',
      labels.columns.beds,
      BEDROOMS.map((value) => ({ value, label: brief.beds(value) })),
    ),
  ];

  return (
    <Modal
      open
      centered
      title={t('Filters')}
      okText={t('Apply')}
      okButtonProps={{ htmlType: 'submit', form: formId }}
      cancelText={t('Cancel')}
      onCancel={onClose}
    >
      <Form
        id={formId}
        layout="vertical"
        className={styles.pairs}
        initialValues={list}
        onFinish={apply}
      >
        {selects}
        {RANGES.flatMap((range) => {
          const [kind, max] = READINGS[range];
          const name = labels.ranges[range];
          const ends = { min: t('{{name}}, from', { name }), max: t('{{name}}, up to', { name }) };
          return Object.entries(ends).map(([end, label]) => (
            <Form.Item
              key={end + range}
              name={end + range}
              label={label}
              rules={[
                {
                  type: 'number',
                  message: t('Enter a number from {{min}} to {{max}}.', { min: 0, max }),
                },
              ]}
            >
              <NumberInput kind={kind} range={{ min: 0, max }} />
            </Form.Item>
          ));
        })}
      </Form>
    </Modal>
  );
}
