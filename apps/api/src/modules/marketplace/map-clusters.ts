import { findArea } from '@agent-panel/domain/core';
import {
  readBounds,
  UAE_BOUNDS,
  type MapCluster,
  type MapQuery,
} from '@agent-panel/validation/marketplace';
import { sql } from 'kysely';
import type { Db } from '../../platform/database/tables';
import { meetsFilters, settleQuery } from './public-listings';

interface Cell extends Omit<MapCluster, 'isApproximate' | 'price'> {
  /** Set for the listings of a community that have no pin, whose place is then null. */
  areaId: number | null;
  amount: number;
  saleTypeId: number | null;
  rentalPeriod: NonNullable<MapCluster['price']>['rentalPeriod'];
}

function placed({ areaId, amount, saleTypeId, rentalPeriod, ...cell }: Cell): MapCluster {
  const price = cell.count === 1 ? { amount, saleTypeId, rentalPeriod } : null;
  const area = findArea(areaId);
  if (!area) return { ...cell, price, isApproximate: false };
  const { latitude, longitude } = area;
  const point = { west: longitude, east: longitude, south: latitude, north: latitude };
  return { count: cell.count, latitude, longitude, ...point, price, isApproximate: true };
}

/** Cells that touch can have their middles side by side. The larger takes the other in, and stays where it is. */
function merged(cells: MapCluster[], width: number, height: number): MapCluster[] {
  const clusters: MapCluster[] = [];
  for (const cell of cells.toSorted((a, b) => b.count - a.count)) {
    const near = clusters.find(
      ({ latitude, longitude }) =>
        Math.abs(latitude - cell.latitude) < height && Math.abs(longitude - cell.longitude) < width,
    );
    if (!near) clusters.push(cell);
    else
      Object.assign(near, {
        count: near.count + cell.count,
        west: Math.min(near.west, cell.west),
        south: Math.min(near.south, cell.south),
        east: Math.max(near.east, cell.east),
        north: Math.max(near.north, cell.north),
        isApproximate: near.isApproximate && cell.isApproximate,
        price: null,
      });
  }
  return clusters;
}

/** Every match in view, as at most one marker to a cell. The answer's size follows the map's, not the site's. */
export async function mapClusters(
  db: Db,
  { columns, rows, ...filters }: MapQuery,
): Promise<MapCluster[]> {
  const bounds = filters.bounds ?? UAE_BOUNDS;
  const { west = 0, south = 0, east = 0, north = 0 } = readBounds(bounds) ?? {};
  const [width, height] = [(east - west) / columns || 1, (north - south) / rows || 1];
  // Without the bounds, or moving the map would change what is searched for.
  const { searchedFor: q } = await settleQuery(db, { ...filters, bounds: undefined });
  const { rows: cells } = await sql<Cell>`
    select case when latitude is null then "areaId" end as "areaId",
      floor((longitude - ${west}) / ${width}) as x, floor((latitude - ${south}) / ${height}) as y,
      count(*) as count, avg(latitude) as latitude, avg(longitude) as longitude,
      min(longitude) as west, min(latitude) as south, max(longitude) as east, max(latitude) as north,
      min(amount) as amount, min("saleTypeId") as "saleTypeId", min("rentalPeriod") as "rentalPeriod"
    from listings where ${await meetsFilters(db, { ...filters, q, bounds })}
    group by 1, 2, 3`.execute(db);
  return merged(cells.map(placed), width, height);
}
