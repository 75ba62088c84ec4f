import { useState, type DragEvent, type HTMLAttributes } from 'react';
import { useTranslation } from 'react-i18next';

interface Reordering {
  move(from: number, to: number): void;
  /** For the part of an item that can be picked up. */
  handleProps(index: number): HTMLAttributes<HTMLElement>;
  /** For the whole item, which takes a drop. */
  targetProps(index: number): HTMLAttributes<HTMLElement> & { 'data-drop-target': boolean };
  /** The last move, for a screen reader. */
  announcement: string;
}

export function useReordering<Item>(items: Item[], onChange: (items: Item[]) => void): Reordering {
  const { t } = useTranslation();
  const [dragged, setDragged] = useState<number>();
  const [over, setOver] = useState<number>();
  const [announcement, setAnnouncement] = useState('');

  function move(from: number, to: number): void {
    const item = items[from];
    if (item === undefined || to === from || to < 0 || to >= items.length) return;
    onChange(items.toSpliced(from, 1).toSpliced(to, 0, item));
    setAnnouncement(t('Moved to place {{place}} of {{all}}', { place: to + 1, all: items.length }));
  }

  function endDrag(): void {
    setDragged(undefined);
    setOver(undefined);
  }

  return {
    move,
    announcement,
    handleProps: (index) => ({
      draggable: true,
      onDragStart(event: DragEvent) {
        // A phone starts no drag that carries nothing.
        event.dataTransfer.setData('text/plain', ' ');
        event.dataTransfer.effectAllowed = 'move';
        setDragged(index);
      },
      onDragEnd: endDrag,
    }),
    targetProps: (index) => ({
      'data-drop-target': over === index && dragged !== index,
      onDragOver(event: DragEvent) {
        if (dragged === undefined) return;
        event.preventDefault();
        setOver(index);
      },
      onDrop(event: DragEvent) {
        if (dragged === undefined) return;
        event.preventDefault();
        move(dragged, index);
        endDrag();
      },
    }),
  };
}
