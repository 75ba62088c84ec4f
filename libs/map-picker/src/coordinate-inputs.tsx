import type { Coordinates } from '@agent-panel/domain/core';
import { NumberInput, readValue } from '@agent-panel/ui/core';
import { Flex, Form } from 'antd';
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
          <NumberInput
            id={id + axis}
            kind="coordinate"
            range={{ min: -limit, max: limit }}
            value={value[axis]}
            onChange={(degrees) => onChange({ ...value, [axis]: readValue(degrees) })}
          />
        </Form.Item>
      ))}
    </Flex>
  );
}
