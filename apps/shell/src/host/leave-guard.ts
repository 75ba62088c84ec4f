import { App } from 'antd';
import { useCallback, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker, useLocation, useNavigate, type BlockerFunction } from 'react-router-dom';
import { isSignInPath } from '../paths';
import { session } from '../session';

const guards = new Set<symbol>();

export function guardLeave(): () => void {
  const guard = Symbol();
  guards.add(guard);
  return () => guards.delete(guard);
}

export function liftGuards(): void {
  guards.clear();
}

/** Resolves to whether leaving may go ahead, after asking if there are unsaved changes. */
export function useConfirmLeave(): () => Promise<boolean> {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  return useCallback(
    async () =>
      guards.size === 0 ||
      (await modal.confirm({
        title: t('Leave without saving?'),
        content: t('You have changes that are not saved. They will be lost if you leave.'),
        okText: t('Leave'),
        okButtonProps: { danger: true },
        cancelText: t('Keep editing'),
        focusable: { autoFocusButton: 'cancel' },
      })),
    [modal, t],
  );
}

/** The way to the sign-in page and back leaves the work where it is. */
const isGuarded: BlockerFunction = ({ currentLocation }) =>
  guards.size > 0 && session.getState().profile !== null && !isSignInPath(currentLocation.pathname);

/** Holds back navigation, reloads and closing the tab while a remote has unsaved changes. */
export function useLeaveBlocker(): void {
  const confirmLeave = useConfirmLeave();
  const navigate = useNavigate();
  const { search } = useLocation();
  const blocker = useBlocker(isGuarded);

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    void confirmLeave().then((leave) => {
      if (location.search === search) return leave ? blocker.proceed() : blocker.reset();
      // A form that saved itself meanwhile has changed the address, and the router dropped what it held.
      return leave ? navigate(blocker.location) : undefined;
    });
  }, [blocker, confirmLeave, navigate, search]);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => {
      if (guards.size > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, []);
}
