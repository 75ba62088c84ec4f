import { useState } from 'react';
import { useTranslation } from 'react-i18next';

interface Reordering {
  move(from: number, to: number): void;
  /** The last move, for a screen reader. */
  announcement: string;
}

export function useReordering<Item>(items: Item[], onChange: (items: Item[]) => void): Reordering {
  const { t } = useTranslation();
  const [announcement, setAnnouncement] = useState('');

  function move(from: number, to: number): void {
    const item = items[from];
    if (item === undefined || to === from || to < 0 || to >= items.length) return;
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, item));
    setAnnouncement(t('Moved to place {{place}} of {{all}}', { place: to + 1, all: items.length }));
  }

  return { move, announcement };
}
