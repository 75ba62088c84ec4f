import { MAX_NOTE_LENGTH } from '@agent-panel/domain/leads';
import { useLeaveGuard } from '@agent-panel/remote-kit';
import { useAction } from '@agent-panel/ui/core';
import { recordStyles as styles } from '@agent-panel/ui/deals';
import { WhatsAppOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useAddChatMutation,
  useAddNoteMutation,
  useRemoveChatMutation,
} from '../messages/messages-api';

/** The two ways to add to a person's timeline: a note, and WhatsApp's export of their chat. */
export function NoteBox({
  contactId: id,
  hasChat,
}: {
  contactId: number;
  hasChat: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const act = useAction();
  const [text, setText] = useState('');
  const [addNote, { isLoading }] = useAddNoteMutation();
  const [addChat, { isLoading: isReading }] = useAddChatMutation();
  const [removeChat] = useRemoveChatMutation();
  const picker = useRef<HTMLInputElement>(null);
  useLeaveGuard(text.trim() !== '');

  const save = (): Promise<boolean> =>
    act(() => addNote({ id, text }), {
      onDone: () => setText((typed) => (typed === text ? '' : typed)),
    });
  const askToRemove = (): Promise<boolean> =>
    act(() => removeChat(id), {
      ask: {
        title: t('Remove the WhatsApp messages?'),
        content: t('Notes stay, and the chat can be added again.'),
        okText: t('Remove'),
        isDanger: true,
      },
    });

  function send(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (file)
      void act(() => addChat({ id, file }), {
        success: ({ added }) => t('Messages added: {{total}}', { total: added }),
      });
    // So that the same file can be chosen again.
    input.value = '';
  }

  return (
    <>
      <Input.TextArea
        dir="auto"
        rows={2}
        aria-label={t('Note')}
        placeholder={t('Write a note')}
        maxLength={MAX_NOTE_LENGTH}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className={styles.actions}>
        <Button
          size="small"
          type="primary"
          disabled={!text.trim()}
          loading={isLoading}
          onClick={save}
        >
          {t('Save Note')}
        </Button>
        <Button
          size="small"
          icon={<WhatsAppOutlined aria-hidden />}
          loading={isReading}
          onClick={() => picker.current?.click()}
        >
          {t('Add WhatsApp Chat')}
        </Button>
        {hasChat && (
          <Button size="small" onClick={askToRemove}>
            {t('Remove Chat')}
          </Button>
        )}
        <input
          ref={picker}
          hidden
          type="file"
          accept=".txt,.zip"
          onChange={({ target }) => send(target)}
        />
      </div>
    </>
  );
}
