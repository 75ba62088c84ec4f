import * as z from 'zod';
import { isSameText, listOf, type FinderClient } from './finder-client';

/** Its other fields are read one by one, so that an odd value loses only itself. */
export const remoteListing = z.looseObject({
  id: z.string(),
  reference: z.string().optional(),
  state: z
    .object({
      stage: z.string().default('draft'),
      type: z.string().default(''),
      reasons: z
        .array(z.object({ en: z.string().optional(), ar: z.string().optional() }))
        .nullish(),
    })
    .prefault({}),
});

export type RemoteListing = z.output<typeof remoteListing>;

export const remoteListings = z.object({ results: listOf(remoteListing) });

export const pathOf = ({ id }: RemoteListing): string => `/listings/${encodeURIComponent(id)}`;

/** Published, unpublished and archived listings are three lists. */
export const IN_USE = [{ draft: 'false' }, { draft: 'true' }];
export const ARCHIVED = [{ archived: 'true' }];

export async function findRemote(
  call: FinderClient,
  by: 'id' | 'reference',
  value: string,
  lists: Record<string, string>[] = IN_USE,
): Promise<RemoteListing | undefined> {
  for (const list of lists) {
    const query = { [by === 'id' ? 'filter[ids]' : 'filter[reference]']: value, ...list };
    const { results } = await call(
      { path: '/listings', query: { ...query, perPage: 100 } },
      remoteListings,
    );
    const found = results.find((listing) => isSameText(listing[by], value));
    if (found && (lists === ARCHIVED || found.state.stage !== 'archived')) return found;
  }
  return undefined;
}
