import { isPriceOnRequest, roiAtPrice, type AskingPrice } from '@agent-panel/domain/listings';
import { readValue } from '@agent-panel/ui/core';
import { Form } from 'antd';
import { useRef, useState } from 'react';
import { useFormScope } from '../form/form-context';
import type { FormValues } from '../form/form-values';
import { useFormValue } from '../form/use-form-value';

export interface RoiFollower {
  /** Call it when the price field is left. */
  follow(): void;
  /** While the field holds what a new price made of the ROI: the ROI as it was stated. */
  replaced?: number;
}

function priceOf({ amount: typed, saleType }: FormValues): AskingPrice | null {
  const amount = readValue(typed);
  return amount === null || isPriceOnRequest(amount) ? null : { amount, saleTypeId: saleType?.id };
}

export function useRoiFollowsPrice(): RoiFollower {
  const form = Form.useFormInstance<FormValues>();
  const { inProject, setValues } = useFormScope();
  const values = (): FormValues => form.getFieldsValue(true) as FormValues;
  const lastPrice = useRef(priceOf(values()));
  const [moved, setMoved] = useState<{ stated: number; at: AskingPrice; to: number | null }>();
  const shown = useFormValue(({ roi }) => roi);
  // A second new price goes from the stated ROI too, so a slip in the first loses nothing.
  const standing = moved?.to === (shown ?? null) ? moved : undefined;

  function follow(): void {
    const price = priceOf(values());
    if (!price || inProject) return;
    const stated = standing?.stated ?? readValue(values().roi);
    const at = standing?.at ?? lastPrice.current;
    lastPrice.current = price;
    if (stated === null || !at) return;
    const to = roiAtPrice(stated, at, price);
    if (to !== readValue(values().roi)) setValues({ roi: to });
    setMoved(to === stated ? undefined : { stated, at, to });
  }

  return { follow, replaced: standing?.stated };
}
