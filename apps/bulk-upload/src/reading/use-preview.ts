import type { ReadOptions } from '@agent-panel/validation/import';
import { useEffect, useState } from 'react';
import type { FileSession, Portfolio, Preview, PreviewTab } from './file-session';

export interface PreviewState {
  preview?: Preview;
  failure?: string;
  /** What is shown was read with earlier options. */
  isStale: boolean;
  show(tab: PreviewTab, page: number): void;
}

export function usePreview(
  session: FileSession,
  options: ReadOptions,
  /** Undefined while it loads. */
  portfolio: Portfolio | undefined,
): PreviewState {
  const [view, setView] = useState<{ tab?: PreviewTab; page: number }>({ page: 0 });
  const [answer, setAnswer] = useState<{
    options?: ReadOptions;
    portfolio?: Portfolio;
    preview?: Preview;
    failure?: string;
  }>({});

  useEffect(() => {
    if (!portfolio) return;
    let isLatest = true;
    session.preview(options, portfolio, view).then(
      (preview) => isLatest && setAnswer({ options, portfolio, preview }),
      (error: Error) => isLatest && setAnswer({ options, portfolio, failure: error.message }),
    );
    return () => {
      isLatest = false;
    };
  }, [session, options, portfolio, view]);

  return {
    preview: answer.preview,
    failure: answer.failure,
    isStale: answer.options !== options || answer.portfolio !== portfolio,
    show: (tab, page) => setView({ tab, page }),
  };
}
