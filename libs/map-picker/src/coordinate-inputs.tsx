import type { Coordinates } from '@agent-panel/domain';
import { Flex, Form, InputNumber } from 'antd';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export type TypedCoordinates = Record<keyof Coordinates, number | null>;

interface Props {
  value: TypedCoordinates;
  onChange(value: TypedCoordinates): void;
}

/** The way to place a pin without a pointer. */
export function CoordinateInputs({ value, onChange }: Props): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const axes = [
    { axis: 'latitude', label: t('Latitude'), limit: 90 },
    { axis: 'longitude', label: t('Longitude'), limit: 180 },
  ] as const;

  return (
    <Flex gap="small">
      {axes.map(({ axis, label, limit }) => (
        <Form.Item
          key={axis}
          layout="vertical"
          label={label}
          htmlFor={id + axis}
          style={{ flex: 1, margin: 0 }}
        >
          <InputNumber
            id={id + axis}
            style={{ width: '100%' }}
            controls={false}
            min={-limit}
            max={limit}
            step={0.001}
            formatter={(degrees, { userTyping, input }) =>
              userTyping ? input : String(degrees ?? '')
            }
            value={value[axis]}
            onChange={(degrees) => onChange({ ...value, [axis]: degrees })}
          />
        </Form.Item>
      ))}
    </Flex>
  );
}
