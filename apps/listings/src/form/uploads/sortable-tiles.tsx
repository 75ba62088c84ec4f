import {
  closestCenter,
  DndContext,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
} from '@dnd-kit/core';
import { SortableContext, useSortable } from '@dnd-kit/sortable';
import type { ReactNode } from 'react';
import styles from './uploads.module.css';

/** A click stays a click, and a swipe scrolls the page: a finger picks a tile up by resting on it. */
const MOUSE = { activationConstraint: { distance: 6 } };
const TOUCH = { activationConstraint: { delay: 250, tolerance: 8 } };

/** The library's own are English. Each tile has arrows for the keyboard, and the gallery says each move. */
const silent = (): undefined => undefined;
const announcements: Announcements = {
  onDragStart: silent,
  onDragOver: silent,
  onDragEnd: silent,
  onDragCancel: silent,
};

interface Props {
  ids: string[];
  onMove(from: number, to: number): void;
  children: ReactNode;
}

export function SortableTiles({ ids, onMove, children }: Props): ReactNode {
  const sensors = useSensors(useSensor(MouseSensor, MOUSE), useSensor(TouchSensor, TOUCH));
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements, screenReaderInstructions: { draggable: '' } }}
      onDragEnd={({ active, over }) =>
        over && onMove(ids.indexOf(String(active.id)), ids.indexOf(String(over.id)))
      }
    >
      <SortableContext items={ids}>
        <ul className={styles.gallery}>{children}</ul>
      </SortableContext>
    </DndContext>
  );
}

interface TileProps {
  id: string;
  /** The part by which the tile is picked up. */
  handle: ReactNode;
  children: ReactNode;
}

export function SortableTile({ id, handle, children }: TileProps): ReactNode {
  const { setNodeRef, listeners, transform, transition, isDragging } = useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      className={styles.tile}
      data-dragged={isDragging}
      style={{
        transition,
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
      }}
    >
      <div className={styles.handle} {...listeners}>
        {handle}
      </div>
      {children}
    </li>
  );
}
