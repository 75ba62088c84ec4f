// What today's OpenAPI document has taken from callers of a released one.

const LOWER_LIMITS = ['minimum', 'minLength', 'minItems', 'minProperties'];
const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems', 'maxProperties'];
const WITHOUT_EFFECT = ['description', 'title', 'example', 'deprecated', 'default'];
const UNDERSTOOD = [
  'type',
  'nullable',
  'enum',
  'anyOf',
  'oneOf',
  'items',
  'properties',
  'required',
  'additionalProperties',
  ...LOWER_LIMITS,
  ...UPPER_LIMITS,
  ...WITHOUT_EFFECT,
];

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isOfType = ({ type }, wanted) =>
  type === wanted || (type === 'integer' && wanted === 'number');

function formsOf(schema) {
  if (schema.$ref || schema.allOf) throw new Error('compare-apis.mjs cannot follow $ref or allOf');
  const { nullable } = schema;
  return (schema.anyOf ?? schema.oneOf)?.map((form) => ({ nullable, ...form })) ?? [schema];
}

/** Each of `forms` must be met by one of `candidates`. Where none does, the nearest one's faults count. */
const unmet = (forms, candidates, compare) =>
  forms.flatMap(
    (form) =>
      candidates
        .map((candidate) => [...compare(form, candidate)])
        .sort((a, b) => a.length - b.length)[0],
  );

const inputBreaks = (was, now, at) =>
  unmet(formsOf(was), formsOf(now), (form, candidate) => narrowings(form, candidate, at));

const answerBreaks = (was, now, at) =>
  unmet(formsOf(now), formsOf(was), (form, candidate) => losses(candidate, form, at));

function* narrowings(was, now, at) {
  if (now.type && !isOfType(was, now.type)) yield `${at} takes only ${now.type}`;
  if (was.nullable && now.type && !now.nullable) yield `${at} no longer takes null`;
  if (now.enum && !was.enum) yield `${at} takes only listed values`;
  for (const value of was.enum ?? [])
    if (now.enum && !now.enum.includes(value)) yield `${at} no longer takes ${value}`;
  // Listed values have lengths of their own.
  const lengths = was.type === 'string' && was.enum?.map((value) => value?.length ?? 1);
  const limits = lengths
    ? { minLength: Math.min(...lengths), maxLength: Math.max(...lengths) }
    : was;
  for (const limit of LOWER_LIMITS)
    if (now[limit] > (limits[limit] ?? -Infinity)) yield `${at} has a higher ${limit}`;
  for (const limit of UPPER_LIMITS)
    if (now[limit] < (limits[limit] ?? Infinity)) yield `${at} has a lower ${limit}`;
  // Nothing can tell whether one pattern or format is wider than another.
  for (const rule of Object.keys(now).filter((keyword) => !UNDERSTOOD.includes(keyword)))
    if (!isSame(was[rule], now[rule])) yield `${at} has a new ${rule}`;
  if (now.additionalProperties === false && was.additionalProperties !== false)
    yield `${at} refuses unknown fields`;
  for (const name of now.required ?? [])
    if (!was.required?.includes(name)) yield `${at}.${name} is now required`;
  yield* inParts(was, now, at, inputBreaks);
}

function* losses(was, now, at) {
  if (was.type && !isOfType(now, was.type)) yield `${at} is no longer ${was.type}`;
  if (now.nullable && was.type && !was.nullable) yield `${at} can now be null`;
  for (const name of was.required ?? [])
    if (now.properties?.[name] && !now.required?.includes(name))
      yield `${at}.${name} can now be missing`;
  yield* inParts(was, now, at, answerBreaks);
}

function* inParts(was, now, at, compare) {
  for (const [name, field] of Object.entries(was.properties ?? {}))
    if (now.properties?.[name]) yield* compare(field, now.properties[name], `${at}.${name}`);
    else yield `${at}.${name} is gone`;
  for (const part of ['items', 'additionalProperties'])
    if (typeof was[part] === 'object' && typeof now[part] === 'object')
      yield* compare(was[part], now[part], `${at}[]`);
}

function* contentBreaks(was, now, at, compare) {
  for (const [type, { schema }] of Object.entries(was?.content ?? {}))
    if (now?.content?.[type]) yield* compare(schema ?? {}, now.content[type].schema ?? {}, at);
    else yield `${at} is no longer ${type}`;
}

/** One kind of parameter, as the schema of an object. Those in the path go by their place. */
function parametersIn(place, { parameters = [] }) {
  const named = parameters
    .filter((parameter) => parameter.in === place)
    .map((parameter, index) => ({
      ...parameter,
      name: place === 'path' ? `${index + 1}` : parameter.name,
    }));
  return {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** An empty requirement is OpenAPI's way to say that a sign-in is optional. */
const needsSignIn = ({ security = [] }) =>
  security.length > 0 && security.every((ways) => Object.keys(ways).length > 0);

function* routeBreaks(was, now) {
  if (needsSignIn(now) && !needsSignIn(was)) yield 'now needs a sign-in';
  for (const place of ['path', 'query', 'header', 'cookie'])
    yield* inputBreaks(parametersIn(place, was), parametersIn(place, now), place);
  if (now.requestBody?.required && !was.requestBody?.required) yield 'body is now required';
  yield* contentBreaks(was.requestBody, now.requestBody, 'body', inputBreaks);
  // For a route without a schema, the document makes up an empty 200.
  for (const [status, answer] of Object.entries(was.responses))
    yield* contentBreaks(answer, now.responses[status], `answer ${status}`, answerBreaks);
}

const routesOf = ({ paths }) =>
  new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => [
        `${method.toUpperCase()} ${path.replace(/\{.*?\}/g, '{}')}`,
        route,
      ]),
    ),
  );

export function findApiBreaks(released, current) {
  const routes = routesOf(current);
  return [...routesOf(released)].flatMap(([name, was]) =>
    routes.has(name)
      ? [...routeBreaks(was, routes.get(name))].map((text) => `${name}: ${text}`)
      : `${name} is gone`,
  );
}
