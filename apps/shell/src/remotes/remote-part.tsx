import { useHost, type RemoteModule } from '@agent-panel/remote-kit';
import { LoadFailure } from '@agent-panel/ui/core';
import type { Release } from '@agent-panel/validation/core';
import { Flex, Skeleton } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { ErrorBoundary, useErrorBoundary } from 'react-error-boundary';
import { useTranslation } from 'react-i18next';
import { forgetRemote, loadedRemote, loadRelease, RemoteError } from './remote-loader';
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

function LoadedPart({ release, kind, name, props = {} }: Props): ReactNode {
  const host = useHost();
  const { showBoundary } = useErrorBoundary();
  const [remote, setRemote] = useState(() => loadedRemote(release.name));

  useEffect(() => {
    if (!remote) loadRelease(release).then(setRemote, showBoundary);
  }, [remote, release, showBoundary]);

  if (!remote) return <Skeleton active title={false} paragraph={{ rows: 4 }} />;
  const Part = remote[kind][name];
  if (!Part) throw new RemoteError('incompatible', `${release.name} does not expose ${name}`);
  return <Part host={host} props={props} />;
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

/** One view or slot of a remote, loaded on first use, whose failure stays inside it. */
export function RemotePart(part: Props): ReactNode {
  const { release, name, fallback, failureTitle } = part;
  const [attempt, setAttempt] = useState(0);

  // A mended release may have gone live since the list was read.
  async function retry(): Promise<void> {
    await loadSite();
    forgetRemote(release.name);
    setAttempt(attempt + 1);
  }

  return (
    <ErrorBoundary
      key={`${name} ${attempt}`}
      fallbackRender={({ error }) => (
        <Flex vertical gap="middle">
          <PartFailure title={failureTitle} error={error} onRetry={retry} />
          {fallback}
        </Flex>
      )}
    >
      <LoadedPart {...part} />
    </ErrorBoundary>
  );
}
