import { INHERITED_FIELDS } from '@agent-panel/domain/listings';
import { createContext, useContext } from 'react';
import type { FormMode } from './image-slots';
import type { RequiredFields } from './required-fields';
import type { Uploads } from './uploads/use-uploads';

export interface FormScope {
  mode: FormMode;
  /** In a project, the fields that it supplies are locked. */
  inProject: boolean;
  /** The form describes a whole project, so the fields of a single home are left out. */
  isProject: boolean;
  /** The listing that is being edited. */
  listingId?: number;
  required: RequiredFields;
  uploads: Uploads;
  /** Sets fields from outside their own control, as if the agent had typed them. */
  setValues(values: object): void;
}

export const FormContext = createContext<FormScope | null>(null);

export function useFormScope(): FormScope {
  const scope = useContext(FormContext);
  if (!scope) throw new Error('A form section was rendered outside the property form');
  return scope;
}

/** Whether a field is supplied by the unit's project. */
export function useIsInherited(): (name: unknown) => boolean {
  const inProject = useContext(FormContext)?.inProject ?? false;
  return (name) => inProject && typeof name === 'string' && name in INHERITED_FIELDS;
}
