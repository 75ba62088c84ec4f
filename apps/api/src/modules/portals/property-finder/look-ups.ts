import {
  findCommunity,
  foldForSearch,
  messageOf,
  phrase,
  PhrasedError,
  type Message,
} from '@agent-panel/domain/core';
import * as z from 'zod';
import type { Advert } from '../adverts/advert';
import { problem, type Problem } from '../adverts/problems';
import { finderCommunity } from '../adverts/vocabulary';
import type { FinderClient } from './finder-client';

/** One listing cannot go out, for a reason that its advertiser can mend. */
export class ListingFailure extends PhrasedError {
  readonly problem: Problem;

  constructor(message: Message, field: string | null = null) {
    super(message);
    this.problem = problem(messageOf(this), field);
  }
}

const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .array(item)
    .nullable()
    .transform((items) => items ?? []);

const users = z.object({
  data: listOf(z.object({ email: z.string(), publicProfile: z.object({ id: z.int() }).nullish() })),
});
const named = z.object({ id: z.int(), name: z.string() });
const places = z.object({ data: listOf(named.extend({ tree: z.array(named).default([]) })) });

export const remoteListing = z.object({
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

const isSameText = (one: string | null | undefined, other: string | null): boolean =>
  foldForSearch(one ?? '') === foldForSearch(other ?? '');

/** Published and unpublished listings are two lists. */
export async function findRemote(
  call: FinderClient,
  by: 'id' | 'reference',
  value: string,
): Promise<RemoteListing | undefined> {
  const answer = z.object({ results: listOf(remoteListing) });
  for (const draft of ['false', 'true']) {
    const query = {
      [by === 'id' ? 'filter[ids]' : 'filter[reference]']: value,
      draft,
      perPage: 100,
    };
    const { results } = await call({ path: '/listings', query }, answer);
    const found = results.find((listing) => isSameText(listing[by], value));
    if (found) return found;
  }
  return undefined;
}

export async function findProfileId(call: FinderClient, email: string): Promise<number> {
  const { data } = await call({ path: '/users', query: { email } }, users);
  const id = data.find((user) => isSameText(user.email, email))?.publicProfile?.id;
  if (id) return id;
  throw new ListingFailure(
    phrase(
      "Property Finder has no agent with the email {{email}}. Add them there, or change the business email in the agent's profile.",
      { email },
    ),
  );
}

/** The narrowest of the listing's places that the portal has inside its community. A like name is not taken. */
export async function findPlaceId(
  call: FinderClient,
  { tower, subCommunity, community, emirate }: Advert,
): Promise<number> {
  const idOf = (name: string): number | undefined => findCommunity(name, emirate ?? undefined)?.id;
  const communityId = idOf(community ?? '');
  const isCommunity = (name: string): boolean =>
    communityId !== undefined && idOf(name) === communityId;
  const search = async (name: string) => {
    const { data } = await call(
      { path: '/locations', query: { search: name, perPage: 100 } },
      places,
    );
    return data.filter(({ tree }) => tree.some((step) => isSameText(step.name, emirate)));
  };

  for (const name of [tower, subCommunity]) {
    if (!name || name.length < 2) continue;
    const found = (await search(name)).find(
      (place) => isSameText(place.name, name) && place.tree.some((step) => isCommunity(step.name)),
    );
    if (found) return found.id;
  }
  const wanted = finderCommunity(community);
  const alike = (await search(wanted)).filter(({ name }) => isCommunity(name));
  const found = alike.find(({ name }) => isSameText(name, wanted)) ?? alike[0];
  if (found) return found.id;
  throw new ListingFailure(
    phrase('Property Finder has no place named {{community}}.', { community }),
    'area',
  );
}

/** Dubai's Land Department wants the permit read before each write. */
export async function requirePermit(
  call: FinderClient,
  permit: string,
  licence: string,
): Promise<void> {
  const [number = '', branch = licence] = permit.split('#');
  const path = `/compliances/${encodeURIComponent(number)}/${encodeURIComponent(branch)}`;
  const { data } = await call(
    { path, query: { permitType: 'rera' } },
    z.object({ data: listOf(z.unknown()) }),
  );
  if (data.length === 0)
    throw new ListingFailure(
      'Property Finder found no such permit under your licence.',
      'permitNumber',
    );
}
