import { Input } from 'antd';
import { useState, type KeyboardEvent, type ReactNode } from 'react';

const MAX_LINES = 4;

interface Props {
  label: string;
  text: string;
  isFaulty?: boolean;
  autoFocus?: boolean;
  onCommit(text: string): void;
  /** Called after Enter, Escape or leaving the field. */
  onDone?(byKey: boolean): void;
}

/** Hands its text over on Enter or on leaving, as each change has the whole file read again. */
export function CellInput({
  label,
  text,
  isFaulty,
  autoFocus,
  onCommit,
  onDone,
}: Props): ReactNode {
  const [draft, setDraft] = useState(text);

  function finish(byKey: boolean): void {
    if (draft !== text) onCommit(draft);
    onDone?.(byKey);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      setDraft(text);
      onDone?.(true);
    } else if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) {
      event.preventDefault();
      finish(true);
    }
  }

  return (
    <Input.TextArea
      aria-label={label}
      dir="auto"
      autoFocus={autoFocus}
      rows={Math.min(draft.split('\n').length, MAX_LINES)}
      style={{ resize: 'none' }}
      status={isFaulty ? 'error' : undefined}
      value={draft}
      onChange={({ target }) => setDraft(target.value)}
      onFocus={({ target }) => autoFocus && target.setSelectionRange(draft.length, draft.length)}
      onBlur={() => finish(false)}
      onKeyDown={onKeyDown}
    />
  );
}
