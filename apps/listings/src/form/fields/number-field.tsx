import { Form, InputNumber, type FormItemProps, type InputNumberProps } from 'antd';
import { useRef, type ReactNode } from 'react';

interface InputProps extends InputNumberProps<number> {
  /** Off for a field where 0 is not allowed: clearing that one leaves it not given. */
  zeroWhenCleared?: boolean;
  /** Also reads 850k and 1.2M. In an area, "m" would more likely mean metres. */
  isMoney?: boolean;
}

const withThousands: InputProps['formatter'] = (value, { userTyping, input }) =>
  userTyping
    ? input
    : String(value ?? '').replace(/^-?\d+/, (whole) => Number(whole).toLocaleString('en'));

/** antd drops every character that it does not know, which would turn Arabic digits into nothing. */
const readTyped = (text = ''): string =>
  text
    .replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - '٠'.charCodeAt(0)))
    .replace('٫', '.')
    .replace(/aed|sqft|[\s,٬%]/gi, '');

const readMoney = (text = ''): string =>
  readTyped(text).replace(/^(\d+\.?\d*)([km])$/i, (_all, figure: string, unit: string) =>
    String(Number(`${figure}e${/k/i.test(unit) ? 3 : 6}`)),
  );

/** A number that was never given stays empty. One that the agent clears becomes 0 when they leave it. */
export function NumberInput({
  zeroWhenCleared = true,
  isMoney = false,
  onChange,
  ...input
}: InputProps): ReactNode {
  const wasCleared = useRef(false);
  return (
    <InputNumber<number>
      controls={false}
      inputMode="decimal"
      formatter={withThousands}
      // antd takes the parser's text as it is, whatever its types say.
      parser={(isMoney ? readMoney : readTyped) as unknown as InputProps['parser']}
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
  Pick<InputProps, 'disabled' | 'suffix' | 'step' | 'zeroWhenCleared' | 'isMoney'>;

export function NumberField({
  disabled,
  suffix,
  step,
  zeroWhenCleared,
  isMoney,
  ...item
}: Props): ReactNode {
  return (
    <Form.Item {...item}>
      <NumberInput
        disabled={disabled}
        suffix={suffix}
        step={step}
        zeroWhenCleared={zeroWhenCleared}
        isMoney={isMoney}
      />
    </Form.Item>
  );
}
