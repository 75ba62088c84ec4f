import { brand } from '@agent-panel/validation/core';
import { brandInput } from '@agent-panel/validation/firms';
import type { Routes } from '../../platform/http/routes';
import { saveBrand } from './brand-store';

export const brandRoutes: Routes = async (app) => {
  app.put(
    '/api/admin/brand',
    {
      config: { access: 'run-site' },
      schema: {
        tags: ['Site'],
        summary: "Replace the site's name, logo, accent and privacy notice",
        body: brandInput,
        response: { 200: brand },
      },
    },
    async ({ body }) => {
      await saveBrand(app.db, body);
      return body;
    },
  );
};
