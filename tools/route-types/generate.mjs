// node tools/route-types/generate.mjs: writes what each of the built server's routes takes, as types.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compile } from 'json-schema-to-typescript';

const TARGET = 'libs/api-client/src/generated/routes.ts';

const document = JSON.parse(
  execFileSync(process.execPath, ['dist/apps/api/main.js', 'openapi'], { maxBuffer: 2 ** 26 }),
);

/** Each entry is `[name, schema, isRequired]`. */
const objectOf = (entries) => ({
  type: 'object',
  properties: Object.fromEntries(entries.map(([name, schema]) => [name, schema])),
  required: entries.filter(([, , isRequired]) => isRequired).map(([name]) => name),
});

/** An id in a page's address is text, and the server checks it. */
const pathValue = (schema) => (schema.enum ? schema : { type: ['string', 'number'] });

function inputsOf(method, { parameters = [], requestBody }) {
  const inputs = [];
  for (const [name, place] of [
    ['path', 'path'],
    ['params', 'query'],
  ]) {
    const entries = parameters
      .filter((parameter) => parameter.in === place)
      .map((each) => [
        each.name,
        place === 'path' ? pathValue(each.schema) : each.schema,
        each.required,
      ]);
    if (entries.length > 0)
      inputs.push([name, objectOf(entries), entries.some(([, , isRequired]) => isRequired)]);
  }
  const body = requestBody?.content['application/json']?.schema;
  // The document says nothing of a form that the route reads by itself.
  if (body) inputs.push(['body', body, !body.nullable]);
  else if (method === 'post' || method === 'put')
    inputs.push(['body', { tsType: 'FormData' }, false]);
  return objectOf(inputs);
}

/** OpenAPI 3.0 has its own word for null. */
function withNulls(_key, schema) {
  if (schema?.nullable !== true) return schema;
  return { anyOf: [{ ...schema, nullable: undefined }, { type: 'null' }] };
}

const routes = Object.entries(document.paths).flatMap(([url, operations]) =>
  Object.entries(operations).map(([method, operation]) => [
    `${method.toUpperCase()} ${url}`,
    inputsOf(method, operation),
    true,
  ]),
);

const types = await compile(JSON.parse(JSON.stringify(objectOf(routes)), withNulls), 'Routes', {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: '// Made by tools/route-types from the OpenAPI document.',
});
mkdirSync(path.dirname(TARGET), { recursive: true });
writeFileSync(TARGET, types);
