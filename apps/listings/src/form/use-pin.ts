import { positionOf, type Coordinates } from '@agent-panel/domain/core';
import { usePlaceLookup, type PickedLocation } from '@agent-panel/map-picker';
import type { Place } from '@agent-panel/validation/core';
import { Form } from 'antd';
import { useState } from 'react';
import { followPin } from './follow-pin';
import { useFormScope } from './form-context';
import type { FormValues } from './form-values';
import { leftBehind } from './left-behind';
import { useFormValue } from './use-form-value';

/** What the last move of the pin has to tell the agent. */
interface PinNotes {
  /** The new place's address, where the agent's own was kept. */
  offered?: string;
  /** The new place could not be looked up. */
  isUnknown?: boolean;
  /** The fields that belonged to the old place, as they were. */
  taken?: { km: number; values: Partial<FormValues> };
}

interface Pin extends PinNotes {
  pin: Coordinates | null;
  move(location: PickedLocation): void;
  takeOffered(): void;
  putBack(): void;
}

/** The form's pin, and the fields that follow it. */
export function usePin(): Pin {
  const form = Form.useFormInstance<FormValues>();
  const { inProject, setValues } = useFormScope();
  const [picked, setPicked] = useState<Place | null>(null);
  const [notes, setNotes] = useState<PinNotes>({});
  const pin = useFormValue(positionOf);
  // In an edit or a draft, only this tells what the stored pin filled in.
  const atPin = usePlaceLookup<{ place: Place | null }>(
    'reverse',
    pin && !inProject ? { ...pin } : null,
  ).answer?.place;

  function move({ latitude, longitude, place, isUnknown }: PickedLocation): void {
    const values = form.getFieldsValue(true) as FormValues;
    const before = [picked, atPin].flatMap((known) => known ?? []);
    const followed = isUnknown ? {} : followPin(values, before, place);
    const left = leftBehind(values, { latitude, longitude }, place?.areaId ?? null);
    const hasMoved = left || (pin && !before.some(({ address }) => address === place?.address));
    // An area that the old pin filled in is replaced like its address, and is no loss.
    const lost = Object.keys(left?.changes ?? {}).filter((name) => !(name in followed));
    const former = Object.entries(values).filter(([name]) => lost.includes(name));

    setValues({ latitude, longitude, ...followed, ...left?.changes });
    if (!isUnknown) setPicked(place);
    setNotes({
      isUnknown,
      offered: hasMoved && !('address' in followed) ? place?.address : undefined,
      taken:
        left && former.length > 0 ? { km: left.km, values: Object.fromEntries(former) } : undefined,
    });
  }

  return {
    ...notes,
    pin,
    move,
    takeOffered() {
      setValues({ address: notes.offered });
      setNotes({ ...notes, offered: undefined });
    },
    putBack() {
      setValues(notes.taken?.values ?? {});
      setNotes({ ...notes, taken: undefined });
    },
  };
}
