import { useHost, type RemoteModule } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import type { Release } from '@agent-panel/validation/core';
import { Flex, Skeleton } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import {
  fallBackAfterCrash,
  forgetRemote,
  loadedRemote,
  loadRelease,
  RemoteError,
  type LoadedRemote,
} from './remote-loader';
import styles from './remote-part.module.css';
import { reportRun } from './report-release';
import { loadSite } from './site';

interface Props {
  release: Release;
  kind: keyof RemoteModule;
  name: string;
  props?: object;
  /** Shown below the failure, so that the work can go on without this part. */
  fallback?: ReactNode;
  failureTitle?: string;
}

function FallbackNotice(): ReactNode {
  const { t } = useTranslation();
  return (
    <p role="status" className={styles.notice}>
      {t('The newest version of this part did not work, so you are using an earlier one.')}
    </p>
  );
}

function LoadedPart({
  remote,
  kind,
  name,
  props = {},
}: Props & { remote: LoadedRemote }): ReactNode {
  const host = useHost();
  useEffect(() => reportRun(remote.release), [remote]);
  const Part = remote.module[kind][name];
  if (!Part)
    throw new RemoteError('incompatible', `${remote.release.name} does not expose ${name}`);
  return (
    <>
      {remote.release !== remote.asked && <FallbackNotice />}
      <Part host={host} props={props} />
    </>
  );
}

interface FailureProps {
  title: string | undefined;
  error: unknown;
  onRetry(): void;
}

function PartFailure({ title, error, onRetry }: FailureProps): ReactNode {
  const { t } = useTranslation();
  const causes = {
    incompatible: t(
      'It was built for another version of Agent Panel. Reload the page, and tell your administrator if that does not help.',
    ),
    timeout: t('It took too long to arrive. The rest of the dashboard still works.'),
    download: t('It could not be downloaded. The rest of the dashboard still works.'),
    crash: t('It stopped with an error. The rest of the dashboard still works.'),
  };
  const stage = error instanceof RemoteError ? error.stage : 'crash';
  return (
    <LoadFailure
      title={title ?? t('This section is not available')}
      description={causes[stage]}
      error={stage === 'incompatible' ? error : undefined}
      onRetry={onRetry}
    />
  );
}

const LOADING = <Skeleton active title={false} paragraph={{ rows: 4 }} />;

function Attempt({ onRetry, ...part }: Props & { onRetry(): void }): ReactNode {
  const { release, fallback, failureTitle } = part;
  const [remote, setRemote] = useState(() => loadedRemote(release.name));
  const [failure, setFailure] = useState<{ error: unknown }>();

  useEffect(() => {
    if (!remote && !failure)
      loadRelease(release).then(setRemote, (error: unknown) => setFailure({ error }));
  }, [remote, failure, release]);

  if (failure)
    return (
      <Flex vertical gap="middle">
        <PartFailure title={failureTitle} error={failure.error} onRetry={onRetry} />
        {fallback}
      </Flex>
    );
  if (!remote) return LOADING;

  return (
    <ErrorBoundary
      onError={(error, { componentStack }) => {
        if (fallBackAfterCrash(remote, error, componentStack)) setRemote(undefined);
        else setFailure({ error });
      }}
      fallback={LOADING}
    >
      <LoadedPart {...part} remote={remote} />
    </ErrorBoundary>
  );
}

/** One view or slot of a remote, loaded on first use, whose failure stays inside it. */
export function RemotePart(part: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);

  // A mended release may have gone live since the list was read.
  async function retry(): Promise<void> {
    await loadSite();
    forgetRemote(part.release.name);
    setAttempt(attempt + 1);
  }

  return <Attempt key={`${part.name} ${attempt}`} {...part} onRetry={retry} />;
}
