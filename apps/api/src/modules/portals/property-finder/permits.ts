import {
  distanceKm,
  findCommunity,
  phrase,
  sentences,
  type Message,
} from '@agent-panel/domain/core';
import { dubaiDate, yearlyRent } from '@agent-panel/domain/listings';
import { advertFields } from '@agent-panel/validation/listings';
import * as z from 'zod';
import type { Db } from '../../../platform/database/tables';
import { listingsAmong, writeListings } from '../../listings';
import type { OutgoingAdvert } from '../adverts/outgoing-advert';
import { problem, type Problem } from '../adverts/problems';
import { typeOn } from '../adverts/vocabulary';
import { PortalFailure } from '../connections/call-portal';
import { listOf, type FinderClient } from './finder-client';
import { ListingFailure } from './listing-failure';

/** The types that may be advertised under each kind of permit. */
// prettier-ignore
const PERMITTED: Record<string, string[]> = {
  unit: ['apartment', 'duplex', 'full-floor', 'half-floor', 'penthouse', 'hotel-apartment',
    'office-space', 'business-center', 'shop', 'warehouse', 'retail'],
  villa: ['villa', 'townhouse', 'bungalow'],
  building: ['compound', 'whole-building', 'bulk-sale-unit', 'labor-camp', 'office-space', 'retail',
    'shop', 'show-room', 'warehouse', 'factory', 'business-center', 'co-working-space',
    'staff-accommodation', 'villa', 'townhouse'],
  land: ['land', 'farm', 'villa', 'townhouse', 'bungalow', 'whole-building', 'office-space',
    'apartment', 'warehouse', 'retail'],
};

/** The Land Department has names of its own, and files JVC under Al Barsha. Only a place this far off is another. */
const ELSEWHERE_KM = 10;

const unlessOdd = <Value>(rule: z.ZodType<Value>) => rule.optional().catch(undefined);

const permit = z.object({
  expiresAt: unlessOdd(z.coerce.date<string>().min(new Date('2000'))),
  validationURL: unlessOdd(advertFields.permitUrl),
  property: unlessOdd(
    z.object({
      listingType: unlessOdd(z.string()),
      saleType: unlessOdd(z.string()),
      value: unlessOdd(z.number()),
      locationName: unlessOdd(z.string()),
    }),
  ),
});

type Permit = z.output<typeof permit>;

interface Compliance {
  type: 'rera' | 'dtcm' | 'adrec';
  listingAdvertisementNumber: string;
  issuingClientLicenseNumber: string;
}

/** The authority and the licence follow the emirate. A licence that is written after a # in the permit's number wins. */
export function complianceOf(
  { needsPermit, permitNumber, permitAuthority, emirate, agent }: OutgoingAdvert,
  companyLicence: string | null,
): Compliance | undefined {
  if (!needsPermit || !permitNumber) return undefined;
  const [number, written] = permitNumber.split('#');
  if (emirate === 'Dubai')
    return {
      type: permitAuthority === 'DTCM' ? 'dtcm' : 'rera',
      listingAdvertisementNumber: permitNumber,
      issuingClientLicenseNumber: written || (companyLicence ?? ''),
    };
  const licence = written || agent.brn;
  if (!licence)
    throw new ListingFailure(
      problem(
        "In Abu Dhabi it needs the broker's number: in its agent's profile, or after a # in its permit number.",
        'permitNumber',
      ),
    );
  return {
    type: 'adrec',
    listingAdvertisementNumber: `${number}#${licence}`,
    issuingClientLicenseNumber: licence,
  };
}

function differences({ property = {} }: Permit, advert: OutgoingAdvert): Problem[] {
  const { listingType = '', saleType = '', value, locationName = '' } = property;
  const type = typeOn('property-finder-api', advert.propertyCategoryId) ?? '';
  const { amount, rentalPeriod, isPrimary, community } = advert;
  const prices = [amount, yearlyRent(amount, rentalPeriod)].map(Math.round);
  const isFirstSale = { primary: true, secondary: false }[saleType.toLowerCase()];
  const [there, here] = [locationName, community].map((name) => findCommunity(name ?? '', 'Dubai'));
  const differs = (field: string, message: Message, values = {}): Problem =>
    problem(phrase(message, values), field);
  return [
    PERMITTED[listingType.toLowerCase()]?.includes(type) === false &&
      differs('propertyCategory', 'Its permit is for another type: {{type}}.', {
        type: listingType,
      }),
    !rentalPeriod &&
      isFirstSale === !isPrimary &&
      differs(
        'offeringType',
        isFirstSale ? "Its permit is for a developer's first sale." : 'Its permit is for a resale.',
      ),
    Boolean(value) &&
      !prices.includes(value ?? 0) &&
      differs('amount', 'Its permit is for another price: AED {{price}}.', {
        price: value?.toLocaleString('en'),
      }),
    Boolean(there && here && distanceKm(there, here) > ELSEWHERE_KM) &&
      differs('area', 'Its permit is for another place: {{place}}.', { place: locationName }),
  ].filter((found) => found !== false);
}

async function readPermit(call: FinderClient, compliance: Compliance): Promise<Permit> {
  const [number = ''] = compliance.listingAdvertisementNumber.split('#');
  const path = [number, compliance.issuingClientLicenseNumber].map(encodeURIComponent).join('/');
  const { data } = await call(
    { path: `/compliances/${path}`, query: { permitType: 'rera' } },
    z.object({ data: listOf(permit) }),
  ).catch((error: unknown) => {
    if (error instanceof PortalFailure && error.status === 404) return { data: [] };
    throw error;
  });
  if (data[0]) return data[0];
  throw new ListingFailure(
    problem('Property Finder found no such permit under your licence.', 'permitNumber'),
  );
}

/** Reads a Dubai permit, and refuses an advert that differs from it. One that agrees gets its expiry and QR link. */
export async function checkPermit(
  db: Db,
  call: FinderClient,
  listingId: number,
  advert: OutgoingAdvert,
  compliance: Compliance | undefined,
): Promise<void> {
  if (compliance?.type !== 'rera') return;
  const found = await readPermit(call, compliance);
  const expiry = found.expiresAt && dubaiDate(found.expiresAt);
  const problems = differences(found, advert);
  // A date that has passed is not stored: it would take the listing off every site on the portal's word alone.
  if (expiry && expiry < dubaiDate(new Date()))
    problems.push(problem(phrase('Its permit expired on {{expiry}}.', { expiry }), 'permitNumber'));
  if (problems[0])
    throw new ListingFailure({
      message: sentences(problems.map(({ message }) => message)),
      field: problems[1] ? 'permitNumber' : problems[0].field,
      cause: 'It differs from its permit, or that has expired.',
    });

  await db.transaction().execute((trx) =>
    writeListings(trx, listingsAmong([listingId]), { actorId: null, cause: 'permit' }, (now) => {
      const columns = {
        permitExpiry: expiry ?? now.permitExpiry,
        permitUrl: found.validationURL ?? now.permitUrl,
      };
      const isNews =
        columns.permitExpiry !== now.permitExpiry || columns.permitUrl !== now.permitUrl;
      return isNews && now.permitNumber === advert.permitNumber ? { type: 'edit', columns } : null;
    }),
  );
}
