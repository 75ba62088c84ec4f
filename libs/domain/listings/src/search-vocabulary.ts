// What agents type, as it is after `foldForSearch`: without case, hamza seats, ة or ى.

/** Words that only join others, as in "villa in JVC", or that every listing is. */
export const JOINING_WORD =
  /^(?:in|at|for|with|and|or|the|near|property|properties|في|مع|او|و|قرب|عقار|عقارات)$/;

export const STUDIO = /studios?|ا?ستو?ديو(?:هات)?/;
export const BEDROOMS =
  /bed ?rooms?|beds?|bdrs?|bds?|brs?|bhk|b\/r|غرف(?:ه|ات)?(?: نوم)?(?: ?و ?صاله)?/;
export const ONE_BEDROOM = /غرفه(?: نوم)?(?: واحده)?(?: ?و ?صاله)?/;
export const TWO_BEDROOMS = /غرفت(?:ين|ان|ي|ا)(?: نوم)?(?: ?و ?صاله)?/;

/** From one up. */
export const COUNTS = [
  /one/,
  /two/,
  /three|ثلاثه?/,
  /four|اربعه?/,
  /five|خمسه?/,
  /six|سته?/,
  /seven|سبعه?/,
];

export const FOR_RENT = /(?:to )?rent(?:als?)?|lease|to let|(?:لل|ال)?ايجار/;
export const FOR_SALE = /sales?|(?:to )?buy|(?:لل|ال)?بيع|(?:لل)?شراء/;

export const AT_MOST =
  /under|below|up ?to|less than|max(?:imum)?|budget|<=?|اقل من|تحت|حتي|بحد اقصي/;
export const AT_LEAST =
  /over|above|from|more than|at least|min(?:imum)?|>=?|اكثر من|اكبر من|فوق|من/;
export const BETWEEN = /between|from|بين|من/;
export const UP_TO = /-|–|to|and|الي|و/;

export const PER_YEAR =
  /(?:per |a |\/ ?)(?:year|yr|annum)|yearly|annually|p\.?a\.?|سنويا?|في السنه|بالسنه/;
export const PER_MONTH = /(?:per |a |\/ ?)(?:month|mo)|monthly|pm|pcm|شهريا?|في الشهر|بالشهر/;

export const THOUSAND = /k|thousand|الاف|الف/;
export const MILLION = /million|mil|mn|m|ملايين|مليون/;
export const DIRHAM = /aed|dhs?|dirhams?|درهم|د\.ا/;
export const SQUARE_FEET = /sq\.? ?ft\.?|sqf|ft2|square feet|قدم(?: مربع)?/;

/** By the category's own name, which is read too, with its plural. */
export const OTHER_CATEGORY_NAMES: Record<string, RegExp> = {
  apartment: /apts?|flats?|شقه|شقق/,
  villa: /فيلا|فله|فلل/,
  townhouse: /town houses?|تاون ?هاوس/,
  penthouse: /بنت ?هاوس/,
  duplex: /duplexes|دوبلكس/,
  hotel_apartment: /شقه فندقيه|شقق فندقيه/,
  office: /مكتب|مكاتب/,
  shop: /محل|محلات/,
  showroom: /معرض/,
  warehouse: /مستودع(?:ات)?/,
};
