import type { FormValues } from './form-values';
import type { FormMode, ImageSlot } from './image-slots';

/** The fields whose need depends on the form. */
export type RequiredFields = Record<ImageSlot['name'] | 'description', boolean>;

/**
 * A new property in a project may go without pictures of its own. An edit needs only what the
 * listing already had, so that an imported one can have its price changed.
 */
export function requiredFields(mode: FormMode, initial: FormValues): RequiredFields {
  const needsImage = (name: ImageSlot['name']): boolean =>
    mode === 'edit' ? Boolean(initial[name]) : !initial.projectIdOfThis;
  return {
    description: mode === 'add' || Boolean(initial.description),
    mainImageURL: needsImage('mainImageURL'),
    floorPlanImageURL: needsImage('floorPlanImageURL'),
    layoutImageURL: needsImage('layoutImageURL'),
  };
}
