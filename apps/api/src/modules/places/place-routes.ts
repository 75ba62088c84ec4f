import { place, placeSearchQuery, reverseQuery, type Place } from '@agent-panel/validation/core';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Routes } from '../../platform/http/routes';
import { MAX_RESULTS, placeAt, searchPlaces } from './gazetteer';
import { reversePhoton, searchPhoton } from './photon';

export const placeRoutes: Routes = async (app) => {
  const tags = ['Places'];
  const config = { access: 'signed-in' } as const;

  /** Photon only adds to our own list, so its failure fails nothing. */
  async function fromPhoton(ask: (server: string) => Promise<Place[]>): Promise<Place[]> {
    if (!app.settings.PHOTON_URL) return [];
    return ask(app.settings.PHOTON_URL).catch((error: unknown) => {
      app.log.warn(error, 'Photon did not answer');
      return [];
    });
  }

  /** Communities and emirates have Arabic names. Any other part of an address stays as it is. */
  function inLanguageOf(request: FastifyRequest, found: Place): Place {
    const spell = (translate: (text: string) => string): string =>
      found.address
        .split(', ')
        .map((part) => translate(part))
        .join(', ');
    return {
      ...found,
      address: spell((text) => request.translate(text)),
      spellings: Object.values(app.translators).map(spell),
    };
  }

  app.get(
    '/api/places/search',
    {
      config,
      schema: {
        tags,
        summary: 'Up to five UAE places by name',
        querystring: placeSearchQuery,
        response: { 200: z.array(place) },
      },
    },
    async (request) => {
      const { q } = request.query;
      const own = searchPlaces(q);
      const others =
        own.length < MAX_RESULTS ? await fromPhoton((server) => searchPhoton(server, q)) : [];
      const unseen = others.filter(({ name }) => !own.some((known) => known.name === name));
      return [...own, ...unseen].slice(0, MAX_RESULTS).map((found) => inLanguageOf(request, found));
    },
  );

  app.get(
    '/api/places/reverse',
    {
      config,
      schema: {
        tags,
        summary: 'The place at a point, if one is near',
        querystring: reverseQuery,
        response: { 200: z.object({ place: place.nullable() }) },
      },
    },
    async (request) => {
      const { query } = request;
      const [found] = await fromPhoton((server) => reversePhoton(server, query));
      const nearest = found ?? placeAt(query);
      return { place: nearest && inLanguageOf(request, nearest) };
    },
  );
};
