import { callTo, failureOf, request } from '@agent-panel/api-client';
import type { ContactOutcome } from '@agent-panel/domain/leads';
import { useSteadyHost } from '@agent-panel/remote-kit';
import { toast } from '@agent-panel/ui/core';
import type { ContactInput, Inquiry } from '@agent-panel/validation/leads';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';

export const CONTACT_OUTCOME_LABELS: Record<ContactOutcome, string> = {
  'no-answer': 'No answer',
  spoke: 'Spoke',
  'not-interested': 'Not interested',
  'wrong-number': 'Wrong number',
};

/** Resolves to the lead as it is afterwards, or to nothing if the contact was not stored. */
export function useContactLog(
  inquiryId: number | null | undefined,
): (body: ContactInput) => Promise<Inquiry | undefined> {
  const { t } = useTranslation();
  const { session, events } = useSteadyHost();
  const last = useRef<Promise<unknown>>(undefined);

  async function send(body: ContactInput, earlier: unknown): Promise<Inquiry | undefined> {
    if (!inquiryId) return undefined;
    // An outcome must not overtake the press that it completes.
    await earlier;
    try {
      const call = callTo('POST /api/enquiries/{id}/contacts', { path: { id: inquiryId }, body });
      const lead = await request<Inquiry>(session.credentials, call);
      events.emit('leads.changed');
      return lead;
    } catch (error) {
      toast.error(
        t('This contact was not logged. {{cause}}', { cause: t(failureOf(error).message) }),
      );
      return undefined;
    }
  }

  return (body) => {
    const sending = send(body, last.current);
    last.current = sending;
    return sending;
  };
}
