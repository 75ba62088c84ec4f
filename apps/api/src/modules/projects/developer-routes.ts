import { ROLE } from '@agent-panel/domain/core';
import { developerOutput } from '@agent-panel/validation/listings';
import { pageOf, searchQuery } from '@agent-panel/validation/core';
import * as z from 'zod';
import type { Routes } from '../../platform/http/routes';
import { filterToSql, type FilterFields } from '../../platform/search/filter-to-sql';
import { readPage } from '../../platform/search/read-page';

const FIELDS: FilterFields = { id: { column: 'accounts.id', type: 'integer' } };

const developerQuery = searchQuery.extend({
  roleId: z.literal(String(ROLE.developer), 'Only developers (roleId 3) can be looked up.'),
});

export const developerRoutes: Routes = async (app) => {
  app.get(
    '/api/auth/accounts/get',
    {
      config: { access: 'signed-in' },
      schema: {
        tags: ['Projects'],
        summary: "Developers' public business details",
        querystring: developerQuery,
        response: { 200: pageOf(z.object({ data: developerOutput })) },
      },
    },
    ({ query }) => {
      const developers = app.db
        .selectFrom('accounts')
        .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
        .select(['accounts.id', 'name as companyName', 'profilePicture as profileImageURL'])
        .select(['firstName', 'lastName', 'businessEmail', 'city', 'country'])
        .select((eb) => eb.fn.coalesce('contactNumber1', 'mobile').as('phone'))
        .where('roleId', '=', ROLE.developer)
        .where(filterToSql(query.search, FIELDS))
        .orderBy('accounts.id');
      return readPage(developers, query, (data) => ({ data }));
    },
  );
};
