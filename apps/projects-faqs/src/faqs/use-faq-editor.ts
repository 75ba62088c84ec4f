import { useLeaveGuard } from '@agent-panel/remote-kit';
import { useConfirm } from '@agent-panel/ui/core';
import type { Faq, FaqText } from '@agent-panel/validation/listings';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useCreateFaqMutation, useDeleteFaqMutation, useUpdateFaqMutation } from '../projects-api';
import { isComplete } from './faq-form';
import { noticeFor, type FaqAction, type Notice } from './faq-notices';

const ALERT_MS = 5000;
const BLANK: FaqText = { question: '', answer: '' };

export interface FaqEditor {
  tab: 'list' | 'form';
  draft: FaqText;
  /** Null while a new FAQ is written. */
  edited: Faq | null;
  notice: Notice | null;
  isSaving: boolean;
  setTab(tab: FaqEditor['tab']): void;
  setDraft(draft: FaqText): void;
  /** Runs `then` unless the agent would rather keep an unsaved draft. */
  discard(then: () => void): Promise<void>;
  open(faq: Faq | null, tab: FaqEditor['tab']): void;
  save(): Promise<void>;
  remove(faq: Faq): Promise<void>;
}

export function useFaqEditor(propertyId: number): FaqEditor {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const [tab, setTab] = useState<FaqEditor['tab']>('list');
  const [edited, setEdited] = useState<Faq | null>(null);
  const [draft, setDraft] = useState(BLANK);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [createFaq, creating] = useCreateFaqMutation();
  const [updateFaq, updating] = useUpdateFaqMutation();
  const [deleteFaq] = useDeleteFaqMutation();

  const saved = edited ?? BLANK;
  const isChanged = draft.question !== saved.question || draft.answer !== saved.answer;
  useLeaveGuard(isChanged);

  useEffect(() => {
    if (!notice || notice.stays) return;
    const timer = setTimeout(() => setNotice(null), ALERT_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  const ask = (
    title: string,
    content: string,
    okText: string,
    isDanger = false,
  ): Promise<boolean> => confirm({ title, content, okText, isDanger });

  function open(faq: Faq | null, nextTab: FaqEditor['tab']): void {
    setEdited(faq);
    setDraft(faq ? { question: faq.question, answer: faq.answer } : BLANK);
    setTab(nextTab);
  }

  function report(action: FaqAction, { error }: { error?: unknown }): boolean {
    setNotice(noticeFor(action, error, t));
    return !error;
  }

  async function save(): Promise<void> {
    if (!isComplete(draft))
      return setNotice({
        type: 'error',
        stays: true,
        title: t('Please fill in both question and answer fields'),
      });
    if (
      edited &&
      !(await ask(t('Update FAQ'), t('Are you sure you want to update this FAQ?'), t('Update')))
    )
      return;
    const isSaved = edited
      ? report('update', await updateFaq({ ...draft, id: edited.id }))
      : report('create', await createFaq({ ...draft, itemId: propertyId }));
    if (isSaved) open(null, 'list');
  }

  async function remove({ id }: Faq): Promise<void> {
    if (
      !(await ask(
        t('Delete FAQ'),
        t('Are you sure you want to delete this FAQ? This action cannot be undone.'),
        t('Delete'),
        true,
      ))
    )
      return;
    const isDeleted = report('delete', await deleteFaq(id));
    if (isDeleted && edited?.id === id) open(null, 'list');
  }

  async function discard(then: () => void): Promise<void> {
    if (
      !isChanged ||
      (await ask(t('Discard this FAQ?'), t('What you typed is not saved.'), t('Discard'), true))
    )
      then();
  }

  return {
    tab,
    draft,
    edited,
    notice,
    isSaving: creating.isLoading || updating.isLoading,
    setTab,
    setDraft,
    discard,
    open,
    save,
    remove,
  };
}
