// What agents type, as it is after `foldForSearch`: without case, hamza seats, ة or ى.

const FILLER_WORDS = new Set(
  `a an the in at on of to for with and or near around about is are be that which has have having
  i i'm im i'd am we we're me us my our you do there any some please hi hello thanks
  looking look searching search seeking want wanted need needed would like find show get
  property properties home homes place something available area price priced budget
  في مع او و ب عن من الي قرب قريب قريبه عقار عقارات منطقه سعر بسعر ميزانيه بميزانيه
  انا ابحث نبحث اريد نريد ابغي ابي احتاج مطلوب عايز بدي لو سمحت فضلك`.split(/\s+/),
);

/** Whether a word only makes a sentence of the others, as in "looking for a villa in JVC". */
export const isFiller = (word: string): boolean => FILLER_WORDS.has(word);

export const STUDIO = /studios?|ا?ستو?ديو(?:هات)?/;
export const BEDROOMS =
  /bed ?rooms?|beds?|bdrs?|bds?|brs?|bhk|b\/r|غرف(?:ه|ات)?(?: نوم)?(?: ?و ?صاله)?/;
export const BATHROOMS = /bath ?rooms?|baths?|حمام(?:ات)?/;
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

/** By the status's id. */
export const FURNISHINGS: [id: number, name: RegExp][] = [
  [1, /un-?furnished|(?:not|non)[ -]furnished|غير (?:مفروش|موثث)ه?/],
  [2, /(?:fully[ -])?furnished|(?:مفروش|موثث)ه?(?: بالكامل)?/],
  [3, /(?:semi|part|partly|partially)[ -]?furnished|(?:نصف|شبه) مفروشه?|مفروشه? جزييا/],
];

export const AT_MOST =
  /under|below|up ?to|within|at most|(?:less|lower|fewer|cheaper|smaller) than|(?:max(?:imum)?|budget)(?: (?:budget|price|rent))?(?: of| is)?|<=?|(?:اقل|ارخص|اصغر) من|[يت]قل عن|تحت|دون|حتي|حدود|حد اقصي|ميزاني(?:ه|تي)/;
export const AT_LEAST =
  /over|above|(?:starting )?from|exceed(?:ing)?|(?:more|higher|greater|bigger|larger) than|at least|min(?:imum)?(?: of)?|>=?|(?:اكثر|اكبر|اعلي) من|[يت]زيد (?:عن|علي)|[يت]تجاوز|[يت]تعدي|فوق|حد ادني|من/;
/** Turns the limit that follows around, as in "not more than". */
export const NOT = /not|no|nothing|لا|ما|ليس/;
export const OR_LESS =
  /or (?:less|under|below)|and (?:under|below)|max(?:imum)?|at most|budget|(?:او |ف|و)اقل|كحد اقصي/;
export const OR_MORE =
  /\+|or (?:more|over|above)|and (?:over|above|up)|plus|(?:او |ف|و)اكثر|علي الاقل/;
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
