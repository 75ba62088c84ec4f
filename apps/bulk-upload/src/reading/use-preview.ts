import type { ImportProject, ReadOptions } from '@agent-panel/validation/import';
import { useEffect, useState } from 'react';
import type { FileSession, Preview, PreviewTab } from './file-session';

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
  projects: ImportProject[],
): PreviewState {
  const [view, setView] = useState<{ tab?: PreviewTab; page: number }>({ page: 0 });
  const [answer, setAnswer] = useState<{
    options?: ReadOptions;
    preview?: Preview;
    failure?: string;
  }>({});

  useEffect(() => {
    let isLatest = true;
    session.preview(options, projects, view).then(
      (preview) => isLatest && setAnswer({ options, preview }),
      (error: Error) => isLatest && setAnswer({ options, failure: error.message }),
    );
    return () => {
      isLatest = false;
    };
  }, [session, options, projects, view]);

  return {
    preview: answer.preview,
    failure: answer.failure,
    isStale: answer.options !== options,
    show: (tab, page) => setView({ tab, page }),
  };
}
