import { App } from 'antd';
import { useCallback, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useBlocker,
  useLocation,
  useNavigate,
  type BlockerFunction,
  type Path,
} from 'react-router-dom';
import { observable } from '../observable';
import { isSignInPath } from '../paths';
import { session } from '../session';

/** A section that the frame keeps, as it is at this moment. */
export interface GuardedSection {
  id: string;
  isShown: boolean;
  /** Its last query string. */
  search: string;
  /** Whether a query string names it. */
  opensAt(search: string): boolean;
}

interface Guard {
  survivesHiding?: boolean;
  /** Left out on a public page. */
  section?(): GuardedSection;
}

const guards = new Set<Guard>();

/** The ids of the sections with unsaved changes. */
export const unsavedSections = observable<string[]>([]);

// Guards change while React commits, when nothing may be told to render.
const announce = (): void =>
  queueMicrotask(() =>
    unsavedSections.set([...guards].flatMap(({ section }) => section?.().id ?? [])),
  );

export function guardLeave(options: Guard = {}): () => void {
  const guard = { ...options };
  guards.add(guard);
  announce();
  return () => {
    guards.delete(guard);
    announce();
  };
}

export function liftGuards(): void {
  guards.clear();
  announce();
}

const hasOpenDialog = (): boolean =>
  [...document.querySelectorAll('.ant-modal:not(.ant-modal-confirm, .shell-dialog)')].some(
    (dialog) => dialog.getClientRects().length > 0,
  );

export const hasUnsavedWork = (): boolean => guards.size > 0 || hasOpenDialog();

/** Whether the section on show can be hidden as it is. If not, leaving it ends it. */
export const canHide = (id: string): boolean =>
  !hasOpenDialog() &&
  [...guards].every(({ section, survivesHiding }) => survivesHiding || section?.().id !== id);

function isLostAt(search: string, guard: Guard): boolean {
  const section = guard.section?.();
  if (!section) return true;
  if (section.opensAt(search)) return search !== section.search;
  return section.isShown && !canHide(section.id);
}

/** The section to go back to, when all that would be lost is out of sight. */
function hiddenAmong(lost: Guard[]): GuardedSection | undefined {
  const sections = lost.map(({ section }) => section?.());
  return sections.every((section) => section && !section.isShown) ? sections[0] : undefined;
}

const lostAt = (from: Path, to: Path): Guard[] =>
  [...guards].filter((guard) => to.pathname !== from.pathname || isLostAt(to.search, guard));

/** Resolves to whether leaving may go ahead, after asking if there are unsaved changes. */
export function useConfirmLeave(): (lost?: Guard[]) => Promise<boolean> {
  const { t } = useTranslation();
  const { modal } = App.useApp();
  return useCallback(
    async (lost = [...guards]) =>
      guards.size === 0 ||
      (await modal.confirm({
        title: t('Leave without saving?'),
        content: hiddenAmong(lost)
          ? t('You have changes in another section that are not saved. They will be lost.')
          : t('You have changes that are not saved. They will be lost if you leave.'),
        okText: t('Leave'),
        okButtonProps: { danger: true },
        cancelText: t('Keep editing'),
        focusable: { autoFocusButton: 'cancel' },
      })),
    [modal, t],
  );
}

/** The way to the sign-in page and back leaves the work where it is. */
const isGuarded: BlockerFunction = ({ currentLocation: from, nextLocation: to }) =>
  session.getState().profile !== null &&
  !isSignInPath(from.pathname) &&
  lostAt(from, to).length > 0;

/** Holds back navigation, reloads and closing the tab while a remote has unsaved changes. */
export function useLeaveBlocker(): void {
  const confirmLeave = useConfirmLeave();
  const navigate = useNavigate();
  const { search } = useLocation();
  const blocker = useBlocker(isGuarded);

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    const lost = lostAt(location, blocker.location);
    void confirmLeave(lost).then((leave) => {
      const hidden = !leave && hiddenAmong(lost);
      if (hidden) return navigate({ search: hidden.search });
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
