// Where today's answer differs from a release's on purpose. CHANGELOG.md tells users of each.

const MENDED = [
  // A ticked listing says that its agent has no business email.
  /placements\.\d\.problems had 0 items, and has 1$/,
  // A repeat goes by the person, and so heeds a merge and a parting.
  /\.isRepeat was |\.sameContact\.(total|items had)/,
  // A person's other leads show their requirement and shortlists too.
  /\/client\?\.(requirement was null|shortlists had 0)/,
  /\/matches\?\.(content had 0|\w+(Elements|Pages) was 0|empty was true)/,
  // The browser is told every permission, and not only those in a firm.
  /\.profile\.grants had /,
  // An entry's id is made from that of its lead or listing.
  /\.entries\.\d+\.id was /,
  // A listing with no community gets the one that its address names, and these four say so in their history.
  /\.area was null, and is \{|\.areaId was ("", and is "|null, and is \d)/,
  /\/api\/property\/2[4-7]\/history\? had (1 items, and has 2|2 items, and has 3)$/,
  /\.exportStamp was "a1\.p2[4-7]\./,
  // An off-plan sale says which of its terms Bayut and dubizzle lack.
  /placements\.[12]\.problems had 1 items, and has 2$/,
  // Meta's and Google's lead forms can be connected.
  /\/api\/agency\/portals\?\.connections had 4 items, and has 6$/,
  // Managers and coordinators are off duty until they say otherwise.
  /\.members\.\d+\.isOnDuty was true, and is false$/,
];

export const isMended = (difference) => MENDED.some((pattern) => pattern.test(difference));

/** A reviver for `JSON.parse`. Releases gave rentals facts that only a sale has. */
export const withoutSaleFacts = (_key, value) =>
  /^(Rent|Lease)$/.test(value?.saleType?.name)
    ? {
        ...value,
        offeringType: null,
        saleStartDate: null,
        paymentPlanDetails: null,
        paymentPlans: null,
      }
    : value;
