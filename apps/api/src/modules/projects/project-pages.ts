import { sql } from 'kysely';
import type { Condition } from '../../platform/search/filter-to-sql';
import { takesUnits } from './inheritance';

/** No admin reviews a firm's own project, so only the firm whose website this is may show one. */
export const isKeptBySiteFirm: Condition = sql`projects."keeperId" in (
  select front."firmId" from "firmFronts" front join accounts firm on firm.id = front."firmId"
  where front."isShown" = 1 and firm."isActive" = 1)`;

const isStillSold: Condition = sql`exists (
  select 1 from "projectTerms" terms
  where terms."bookId" = projects."keeperId" and terms."projectId" = projects.id and terms."isOnSale" = 1)`;

/** The one rule for which projects the public may see. */
export const hasPublicPage: Condition = sql`(${takesUnits} or (projects."isShown" = 1 and ${isKeptBySiteFirm} and ${isStillSold}))`;
