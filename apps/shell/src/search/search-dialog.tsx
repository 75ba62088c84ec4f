import { foldForSearch } from '@agent-panel/domain/core';
import type { SlotName } from '@agent-panel/remote-kit';
import { SearchBox } from '@agent-panel/ui/core';
import { Button, Flex, Modal } from 'antd';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { MenuSection } from '../host/sections';
import { RemotePart } from '../remotes/remote-part';
import { SectionIcon, useSectionLabel } from '../workspace/section-menu';
import { lastSearchOf, type Kept } from '../workspace/use-kept-sections';
import styles from './search.module.css';

const SLOT: SlotName = 'search';
const SHORTEST_QUERY = 2;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrows go from the box through the results, whichever remote shows them. Enter in the box opens the first. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const stops = [
    ...event.currentTarget.querySelectorAll<HTMLElement>('input, [data-results] button'),
  ];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = STEPS[event.key];
  if (event.key === 'Enter' && at === 0) stops[1]?.click();
  else if (step) stops.at((at + step) % stops.length)?.focus();
  else return;
  event.preventDefault();
}

export function SearchDialog({
  sections,
  kept,
  onClose,
}: {
  sections: MenuSection[];
  kept: Kept[];
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation();
  const labelOf = useSectionLabel();
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const query = text.trim();
  const props = useMemo(() => ({ query }), [query]);
  const isAsked = query.length >= SHORTEST_QUERY;
  // Only remotes that the account can open are fetched.
  const providers = [...new Set(sections.map(({ release }) => release))].filter(({ slots }) =>
    slots.includes(SLOT),
  );
  const named = sections.filter(
    (section) => isAsked && foldForSearch(labelOf(section)).includes(foldForSearch(query)),
  );

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { target, key } = event;
    // The results are still those of the last search.
    if (key === 'Enter' && target instanceof HTMLInputElement && target.value !== text)
      setText(target.value);
    else moveFocus(event);
  }

  return (
    <Modal
      open
      className="shell-dialog"
      width={640}
      title={t('Search everything')}
      footer={null}
      onCancel={onClose}
    >
      <div className={styles.stack} onKeyDown={onKeyDown}>
        <SearchBox
          autoFocus
          value={text}
          placeholder={
            providers.length > 0 ? t('A name, phone, reference or place') : t("A section's name")
          }
          onSearch={setText}
        />
        <div key={query} className={styles.stack} data-results>
          {named.length > 0 && (
            <Flex wrap gap="small">
              {named.map((section) => (
                <Button
                  key={section.id}
                  icon={<SectionIcon icon={section.icon} />}
                  onClick={() => navigate({ search: lastSearchOf(section.id, kept) })}
                >
                  {labelOf(section)}
                </Button>
              ))}
            </Flex>
          )}
          {isAsked && providers.length + named.length === 0 && (
            <p role="status">{t('Nothing found.')}</p>
          )}
          {isAsked &&
            providers.map((release) => (
              <RemotePart
                key={release.name}
                release={release}
                kind="slots"
                name={SLOT}
                props={props}
                failureTitle={t('Some results are not available')}
              />
            ))}
        </div>
      </div>
    </Modal>
  );
}
