import {
  availabilityState,
  endsWithOffer,
  settleAvailability,
  type Availability,
  type AvailabilityState,
  type PermitAuthority,
  type RentalPeriod,
} from '@agent-panel/domain/listings';
import { foldForSearch } from '@agent-panel/domain/core';
import type { AdvertInput } from '@agent-panel/validation/listings';
import { flag, type Flag } from '../../platform/database/tables';

interface AvailabilityColumns {
  availability: Availability;
  isSold: Flag;
  isActive: Flag;
}

export interface AdvertColumns extends AvailabilityColumns {
  permitNumber: string | null;
  searchPermit: string | null;
  permitAuthority: PermitAuthority | null;
  /** A calendar date: the last day on which the permit holds. */
  permitExpiry: string | null;
  permitUrl: string | null;
  rentalPeriod: RentalPeriod | null;
  numOfCheques: number | null;
}

type SentAdvert = AdvertInput & { isSold?: boolean | null; isActive?: boolean | null };

export function availabilityColumns(state: AvailabilityState): AvailabilityColumns {
  return {
    availability: state.availability,
    isSold: flag(state.isSold),
    isActive: flag(state.isActive),
  };
}

const orSaved = <Value>(sent: Value | null | undefined, saved?: Value | null): Value | null =>
  sent === undefined ? (saved ?? null) : sent;

/** What is left out stays as it was saved, and null clears it. */
export function advertColumns(
  sent: SentAdvert,
  saleTypeId: number | null,
  saved?: AdvertColumns & { saleTypeId?: number | null },
): AdvertColumns {
  const permitNumber = orSaved(sent.permitNumber, saved?.permitNumber);
  const savedState = saved && {
    availability: saved.availability,
    isSold: saved.isSold === 1,
    isActive: saved.isActive === 1,
  };
  const settled = settleAvailability(sent, saleTypeId, savedState);
  const isReoffered =
    saved?.saleTypeId !== undefined &&
    endsWithOffer(settled.availability, saved.saleTypeId, saleTypeId);
  return {
    permitNumber,
    searchPermit: permitNumber && foldForSearch(permitNumber),
    permitAuthority: orSaved(sent.permitAuthority, saved?.permitAuthority),
    permitExpiry: orSaved(sent.permitExpiry, saved?.permitExpiry),
    permitUrl: orSaved(sent.permitUrl, saved?.permitUrl),
    rentalPeriod: orSaved(sent.rentalPeriod, saved?.rentalPeriod),
    numOfCheques: orSaved(sent.numOfCheques, saved?.numOfCheques),
    ...availabilityColumns(isReoffered ? availabilityState('available') : settled),
  };
}
