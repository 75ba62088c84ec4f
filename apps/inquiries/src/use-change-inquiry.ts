import { failureOf } from '@agent-panel/api-client';
import { toast } from '@agent-panel/ui/core';
import type { Inquiry } from '@agent-panel/validation/leads';
import { useTranslation } from 'react-i18next';
import { useChangeInquiryMutation, type InquiryChange } from './inquiries-api';

/** Saves a change, says how it went, and resolves to whether it was saved. */
export function useChangeInquiry(inquiry: Inquiry): (change: InquiryChange) => Promise<boolean> {
  const { t } = useTranslation();
  const [changeInquiry] = useChangeInquiryMutation({ selectFromResult: () => ({}) });

  return async (change) => {
    const { error } = await changeInquiry({ inquiry, change });
    const isNote = 'note' in change;
    if (!error) {
      toast.success(isNote ? t('Note updated successfully') : t('Status updated successfully'));
      return true;
    }
    const failure = isNote ? t('Failed to update note') : t('Failed to update inquiry status');
    const { status } = failureOf(error);
    toast.error(status ? t('{{failure}}. Status: {{status}}', { failure, status }) : failure);
    return false;
  };
}
