import { HostContext, useHost, type Host, type Navigation } from '@agent-panel/remote-kit';
import {
  Activity,
  useCallback,
  useEffect,
  useInsertionEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { guardLeave, type GuardedSection } from '../host/leave-guard';
import { paramsOf, withChanges } from '../host/sections';

interface Props extends GuardedSection {
  changeHidden(id: string, change: (search: string) => string): void;
  children: ReactNode;
}

/** The same object for as long as nothing in it concerns this section, so that showing it again renders little. */
function useSectionHost({ changeHidden, ...section }: Omit<Props, 'children'>): Host {
  const { id, search } = section;
  const latest = useRef(section);
  useInsertionEffect(() => {
    latest.current = section;
  });
  const { navigation, session, grants, firmId, config, language, events, hasSlot, renderSlot } =
    useHost();
  const { setParams: changeShown, hasSection, openSection, openPath } = navigation;

  const guard = useCallback<Host['guardLeave']>(
    (options) => guardLeave({ ...options, section: () => latest.current }),
    [],
  );
  const setParams = useCallback<Navigation['setParams']>(
    (changes, options) =>
      latest.current.isShown
        ? changeShown(changes, options)
        : changeHidden(id, (last) => withChanges(last, changes)),
    [id, changeShown, changeHidden],
  );
  const own = useMemo(
    () => ({ params: paramsOf(search), setParams, hasSection, openSection, openPath }),
    [search, setParams, hasSection, openSection, openPath],
  );
  return useMemo(
    () => ({
      navigation: own,
      guardLeave: guard,
      session,
      grants,
      firmId,
      config,
      language,
      events,
      hasSlot,
      renderSlot,
    }),
    [own, guard, session, grants, firmId, config, language, events, hasSlot, renderSlot],
  );
}

/** The value as it was until the page has been painted with the new one. */
function useAfterPaint<Value>(value: Value): Value {
  const [painted, setPainted] = useState(value);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setPainted(value))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [value]);
  return painted;
}

/**
 * A hidden section keeps its state, and its effects end, so it polls nothing. Its elements leave the
 * document too: two sections' forms have the same ids, and a label would lead to the wrong one.
 * Ending and starting effects is most of a switch, so the elements change places first.
 */
export function KeptSection({ children, ...section }: Props): ReactNode {
  const host = useSectionHost(section);
  const isAwake = useAfterPaint(section.isShown);
  const [element] = useState(() => document.createElement('div'));
  const attach = useCallback(
    (place: HTMLDivElement) => {
      // `Activity` hid it, and has not been woken yet.
      element.firstElementChild?.removeAttribute('style');
      place.append(element);
      return () => element.remove();
    },
    [element],
  );
  return (
    <>
      {section.isShown && <div ref={attach} />}
      <Activity mode={isAwake ? 'visible' : 'hidden'}>
        {createPortal(
          <div>
            <HostContext value={host}>{children}</HostContext>
          </div>,
          element,
        )}
      </Activity>
    </>
  );
}
