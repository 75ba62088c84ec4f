import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findApiBreaks } from './compare-apis.mjs';

const text = (rules) => ({ type: 'string', ...rules });
const object = (properties, ...required) => ({ type: 'object', properties, required });
const list = (items) => ({ type: 'array', items });
const json = (schema) => ({ content: { 'application/json': { schema } } });

const api = (route, method = 'post', path = '/cars') => ({
  paths: { [path]: { [method]: { responses: {}, ...route } } },
});
const taking = (schema) => api({ requestBody: json(schema) });
const giving = (schema) => api({ responses: { 200: json(schema) } });
const asking = (parameter) =>
  api({ parameters: [{ in: 'query', name: 'q', schema: text(), ...parameter }] });

/** Each is a break one way, and a gain the other. */
const ONE_WAY = {
  'POST /cars is gone': [api(), { paths: {} }],
  'query.q is gone': [asking(), api()],
  'query.q is now required': [asking(), asking({ required: true })],
  'query.q has a lower maxLength': [asking(), asking({ schema: text({ maxLength: 9 }) })],
  'body.make is gone': [taking(object({ make: text() })), taking(object({}))],
  'body.make is now required': [
    taking(object({ make: text() })),
    taking(object({ make: text() }, 'make')),
  ],
  'body[] no longer takes red': [
    taking(list(text({ enum: ['red', 'blue'] }))),
    taking(list(text({ enum: ['blue'] }))),
  ],
  'body takes only listed values': [taking(text()), taking(text({ enum: ['red'] }))],
  'body no longer takes null': [taking(text({ nullable: true })), taking(text())],
  'body takes only integer': [taking({ type: 'number' }), taking({ type: 'integer' })],
  'body takes only string': [taking({ anyOf: [text(), { type: 'number' }] }), taking(text())],
  'body has a higher minLength': [taking(text({ minLength: 1 })), taking(text({ minLength: 2 }))],
  'body has a new pattern': [taking(text()), taking(text({ pattern: '^a' }))],
  'body refuses unknown fields': [
    taking(object({})),
    taking({ ...object({}), additionalProperties: false }),
  ],
  'body is now required': [api(), api({ requestBody: { required: true } })],
  'now needs a sign-in': [api(), api({ security: [{ bearer: [] }] })],
  'answer 200[].make is gone': [giving(list(object({ make: text() }))), giving(list(object({})))],
  'answer 200.make can now be missing': [
    giving(object({ make: text() }, 'make')),
    giving(object({ make: text() })),
  ],
  'answer 200 can now be null': [giving(text()), giving(text({ nullable: true }))],
  'answer 200 is no longer string': [
    giving(text()),
    giving({ anyOf: [text(), { type: 'number' }] }),
  ],
  'answer 200 is no longer application/json': [giving(text()), api()],
};

for (const [fault, [wide, narrow]] of Object.entries(ONE_WAY))
  test(`finds that ${fault}, and allows the reverse`, () => {
    const breaks = findApiBreaks(wide, narrow).map((each) => each.replace('POST /cars: ', ''));
    assert.deepEqual(breaks, [fault]);
    assert.deepEqual(findApiBreaks(narrow, wide), []);
  });

test('lets listed values become any text, if each of them still fits', () => {
  const listed = taking(text({ enum: ['red', 'yellow'] }));
  assert.deepEqual(findApiBreaks(listed, taking(text({ minLength: 1, maxLength: 6 }))), []);
  assert.deepEqual(findApiBreaks(listed, taking(text({ maxLength: 5 }))), [
    'POST /cars: body has a lower maxLength',
  ]);
});

test('finds a changed method', () => {
  assert.deepEqual(findApiBreaks(api(), api({}, 'put')), ['POST /cars is gone']);
});

test('finds a new input that is required', () => {
  assert.deepEqual(findApiBreaks(api(), asking({ required: true })), [
    'POST /cars: query.q is now required',
  ]);
});

test("allows a path's parameter a new name, and an answer a new value", () => {
  const route = (name) =>
    api(
      { parameters: [{ in: 'path', name, required: true, schema: text() }] },
      'get',
      `/cars/{${name}}`,
    );
  assert.deepEqual(findApiBreaks(route('id'), route('carId')), []);
  assert.deepEqual(
    findApiBreaks(giving(text({ enum: ['red'] })), giving(text({ enum: ['red', 'blue'] }))),
    [],
  );
});

test('refuses a schema that it cannot read', () => {
  assert.throws(() => findApiBreaks(giving(text()), giving({ $ref: '#/car' })), /cannot follow/);
});
