import {
  languageOption,
  nationalityOption,
  serviceAreaOption,
} from '@agent-panel/validation/agents';
import { pageOf } from '@agent-panel/validation/core';
import type * as z from 'zod';
import type { Routes } from '../../platform/http/routes';
import { toPage } from '../../platform/search/read-page';
import { AREA_OPTIONS, LANGUAGE_OPTIONS, NATIONALITY_OPTIONS } from './profile-options';

const LISTS: [string, object[], z.ZodType<object>][] = [
  ['nationality', NATIONALITY_OPTIONS, nationalityOption],
  ['service_area', AREA_OPTIONS, serviceAreaOption],
  ['language', LANGUAGE_OPTIONS, languageOption],
];

export const profileOptionRoutes: Routes = async (app) => {
  for (const [name, options, option] of LISTS) {
    app.get(
      `/api/auth/common/${name}/search`,
      {
        config: { access: 'signed-in' },
        schema: {
          tags: ['Profile'],
          summary: 'The whole list, as one page',
          response: { 200: pageOf(option) },
        },
      },
      async () => toPage(options, options.length, { page: 0, size: options.length }),
    );
  }
};
