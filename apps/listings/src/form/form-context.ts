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
