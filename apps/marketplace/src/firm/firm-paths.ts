export const FIRM_PATHS = { about: '/about', listWithUs: '/list-with-us' };
