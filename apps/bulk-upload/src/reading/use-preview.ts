import { messageOf, type Message } from '@agent-panel/domain/core';
import type { ReadOptions } from '@agent-panel/validation/import';
import { useEffect, useState } from 'react';
import type { FileSession, Portfolio, Preview, PreviewTab } from './file-session';

export interface PreviewState {
  preview?: Preview;
  failure?: Message;
  show(tab: PreviewTab, page: number): void;
}

export function usePreview(
  session: FileSession,
  options: ReadOptions,
  portfolio: Portfolio,
): PreviewState {
  const [view, setView] = useState<{ tab?: PreviewTab; page: number }>({ page: 0 });
  const [answer, setAnswer] = useState<{
    preview?: Preview;
    failure?: Message;
  }>({});

  useEffect(() => {
    let isLatest = true;
    session.preview(options, portfolio, view).then(
      (preview) => isLatest && setAnswer({ preview }),
      (error: Error) => isLatest && setAnswer({ failure: messageOf(error) }),
    );
    return () => {
      isLatest = false;
    };
  }, [session, options, portfolio, view]);

  return { ...answer, show: (tab, page) => setView({ tab, page }) };
}
