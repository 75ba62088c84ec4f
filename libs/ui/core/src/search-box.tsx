import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { focusOnOpen } from './focus-on-open';

export const SEARCH_DEBOUNCE_MS = 300;
const MAX_SEARCH_LENGTH = 200;

interface Props {
  /** The search in force. */
  value: string;
  placeholder: string;
  className?: string;
  autoFocus?: boolean;
  onFocus?(): void;
  /** Called once typing has paused. */
  onSearch(text: string): void;
}

export function SearchBox({
  value,
  placeholder,
  className,
  autoFocus,
  onFocus,
  onSearch,
}: Props): ReactNode {
  const [text, setText] = useState(value);
  const reported = useRef(value);

  // Follows Back and "Clear Search", but not the late echo of what was typed here.
  useEffect(() => {
    if (value !== reported.current) setText(value);
    reported.current = value;
  }, [value]);

  const report = useEffectEvent(() => {
    if (text === reported.current) return;
    reported.current = text;
    onSearch(text);
  });

  useEffect(() => {
    const timer = setTimeout(report, SEARCH_DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <Input
      role="searchbox"
      allowClear
      ref={autoFocus ? focusOnOpen : undefined}
      className={className}
      prefix={<SearchOutlined aria-hidden />}
      aria-label={placeholder}
      placeholder={placeholder}
      maxLength={MAX_SEARCH_LENGTH}
      value={text}
      onFocus={onFocus}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
