/** The amount of a listing that states no price. Nothing is kept back, so no filter or sort can reveal one. */
export const PRICE_ON_REQUEST = 0;

export const isPriceOnRequest = (amount: unknown): boolean => amount === PRICE_ON_REQUEST;
