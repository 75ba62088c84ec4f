const ROUTE = /(?<=["'`])(GET|POST|PUT|PATCH|DELETE) \/api\/[\w/{}.-]+(?=["'`])/g;

/** `callTo` takes a route as one literal, so code names just the routes that it can call. */
exports.routesNamedIn = (code) => code.match(ROUTE) ?? [];
