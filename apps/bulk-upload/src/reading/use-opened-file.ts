import { messageOf, type Message } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { useInsertionEffect, useMemo, useState } from 'react';
import type { FileSession, OpenedFile } from './file-session';
import { startReader } from './start-reader';

export interface Opened extends OpenedFile {
  session: FileSession;
}

/** Neither member is set while the file is being read. */
export function useOpenedFile(file: File, sheet?: string): { opened?: Opened; failure?: Message } {
  const { credentials } = useHost().session;
  const [state, setState] = useState<{ of?: object; opened?: Opened; failure?: Message }>({});
  const wanted = useMemo(() => ({ file, sheet }), [file, sheet]);

  // Not an ordinary effect, which would also end when the section is hidden.
  useInsertionEffect(() => {
    const session = startReader(credentials);
    session.open(wanted.file, wanted.sheet).then(
      (opened) => setState({ of: wanted, opened: { ...opened, session } }),
      (error: Error) => setState({ of: wanted, failure: messageOf(error) }),
    );
    return () => session.stop();
  }, [wanted, credentials]);

  return state.of === wanted ? state : {};
}
