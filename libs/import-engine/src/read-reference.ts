import {
  categoriesOf,
  findArea,
  findCommunity,
  findReference,
  REFERENCE_LISTS,
  phrase,
  type Message,
  type ReferenceListName,
} from '@agent-panel/domain/core';
import { simplified, CellFault } from '@agent-panel/validation/core';
import { nameKey } from './cell-text';
import type { ImportProject } from './columns';
import { OTHER_NAMES } from './other-names';

const indexes = new Map<ReferenceListName, Map<string, number>>();

function idByName(list: ReferenceListName, cell: string): number | undefined {
  const index =
    indexes.get(list) ??
    new Map(
      REFERENCE_LISTS[list].flatMap((item) =>
        [item.name, ...(OTHER_NAMES[item.name] ?? [])].map(
          (name) => [nameKey(name), item.id] as const,
        ),
      ),
    );
  indexes.set(list, index);
  return index.get(nameKey(cell));
}

/** Data tools write the ids of a column with gaps as 5.0. */
function asId(cell: string): number | null {
  const digits = /^(\d+)(?:[.,]0{1,2})?$/.exec(simplified(cell))?.[1];
  return digits ? Number(digits) : null;
}

export function readReference(cell: string, list: ReferenceListName): number | CellFault {
  const item = findReference(list, asId(cell) ?? idByName(list, cell));
  if (item) return item.id;
  const choices = REFERENCE_LISTS[list].map(({ id, name }) => `${name} (${id})`).join(', ');
  return new CellFault(
    list === 'propertyTypes'
      ? phrase('Expected one of {{choices}}, or a category such as Apartment, Villa or Office.', {
          choices,
        })
      : phrase('Expected one of {{choices}}.', { choices }),
  );
}

/** Null for a name that the list lacks, which is no fault. */
export function readCommunity(cell: string): number | null | CellFault {
  const id = asId(cell);
  if (id === null) return findCommunity(cell)?.id ?? null;
  return (
    findArea(id)?.id ??
    new CellFault("No community has this id. Use a community's name, such as Business Bay or JVC.")
  );
}

const USE_FIRST = /^(residential|commercial)\W+(.+)/i;

function categoryNamed(name: string): number | undefined {
  const list = 'propertyCategories';
  return idByName(list, name) ?? idByName(list, name.replace(/s$/i, ''));
}

/** Most tables say "Villa" where we say Residential. That gives both the type and the category. */
export function readCategory(
  cell: string,
): { typeId: number; categoryId: number; note?: Message } | null {
  const [, use, bare = ''] = USE_FIRST.exec(cell) ?? [];
  const categoryId = categoryNamed(cell) ?? categoryNamed(bare);
  const type = REFERENCE_LISTS.propertyTypes.find(({ id }) =>
    categoriesOf(id).some((category) => category.id === categoryId),
  );
  if (!type || !categoryId) return null;
  if (!use || nameKey(use) === nameKey(type.name)) return { typeId: type.id, categoryId };
  const note = phrase('The site has this category only as {{type}}, and it was read so.', {
    type: phrase(type.name),
  });
  return { typeId: type.id, categoryId, note };
}

export function readProject(cell: string, projects: ImportProject[]): number | CellFault {
  const [id, key] = [asId(cell), nameKey(cell)];
  const [match, other] = projects.filter((project) =>
    id === null ? nameKey(project.name) === key : project.id === id,
  );
  if (match && other)
    return new CellFault(
      phrase('Several projects have this name. Use an id, such as {{id}} or {{id2}}.', {
        id: match.id,
        id2: other.id,
      }),
    );
  return (
    match?.id ??
    new CellFault(
      'Expected the id or name of an approved project, or nothing for a standalone property.',
    )
  );
}

export function readFlag(cell: string): boolean | CellFault {
  const text = simplified(cell);
  if (/^(true|t|yes|y|1(\.0)?|نعم)$/.test(text)) return true;
  if (/^(false|f|no|n|0(\.0)?|لا)$/.test(text)) return false;
  return new CellFault('Expected TRUE or FALSE, yes or no, or 1 or 0.');
}
