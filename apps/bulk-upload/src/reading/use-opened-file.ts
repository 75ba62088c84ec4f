import { messageOf, type Message } from '@agent-panel/domain/core';
import { useHost } from '@agent-panel/remote-kit';
import { useEffect, useState } from 'react';
import type { FileSession, OpenedFile } from './file-session';
import { startReader } from './start-reader';

export interface Opened extends OpenedFile {
  session: FileSession;
}

/** Neither member is set while the file is being read. */
export function useOpenedFile(file: File, sheet?: string): { opened?: Opened; failure?: Message } {
  const { credentials } = useHost().session;
  const [state, setState] = useState<{ opened?: Opened; failure?: Message }>({});

  useEffect(() => {
    const session = startReader(credentials);
    session.open(file, sheet).then(
      (opened) => setState({ opened: { ...opened, session } }),
      (error: Error) => setState({ failure: messageOf(error) }),
    );
    return () => {
      session.stop();
      setState({});
    };
  }, [file, sheet, credentials]);

  return state;
}
