import { Form, InputNumber, type FormItemProps, type InputNumberProps } from 'antd';
import { useRef, type ReactNode } from 'react';

interface InputProps extends InputNumberProps<number> {
  /** Off for a field where 0 is not allowed: clearing that one leaves it not given. */
  zeroWhenCleared?: boolean;
}

const withThousands: InputProps['formatter'] = (value, { userTyping, input }) =>
  userTyping
    ? input
    : String(value ?? '').replace(/^-?\d+/, (whole) => Number(whole).toLocaleString('en'));

/** antd drops every character that it does not know, which would turn Arabic digits into nothing. */
const readTyped: InputProps['parser'] = (text = '') =>
  text
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - '٠'.charCodeAt(0)))
    .replace('٫', '.')
    .replace(/aed|sqft|[\s,٬%]/gi, '') as unknown as number;

/** A number that was never given stays empty. One that the agent clears becomes 0 when they leave it. */
export function NumberInput({ zeroWhenCleared = true, onChange, ...input }: InputProps): ReactNode {
  const wasCleared = useRef(false);
  return (
    <InputNumber<number>
      controls={false}
      inputMode="decimal"
      formatter={withThousands}
      parser={readTyped}
      {...input}
      onChange={(value) => {
        wasCleared.current = value === null;
        onChange?.(value);
      }}
      onBlur={() => {
        if (wasCleared.current && zeroWhenCleared) onChange?.(0);
        wasCleared.current = false;
      }}
    />
  );
}

type Props = Pick<FormItemProps, 'name' | 'label' | 'required' | 'className' | 'extra'> &
  Pick<InputProps, 'disabled' | 'suffix' | 'step' | 'zeroWhenCleared'>;

export function NumberField({
  disabled,
  suffix,
  step,
  zeroWhenCleared,
  ...item
}: Props): ReactNode {
  return (
    <Form.Item {...item}>
      <NumberInput
        disabled={disabled}
        suffix={suffix}
        step={step}
        zeroWhenCleared={zeroWhenCleared}
      />
    </Form.Item>
  );
}
