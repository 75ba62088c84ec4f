import { allOf, contains, equals, oneOf } from './filters';

it('keeps whatever a user types inside one value', () => {
  expect(contains('name', ' a*";id==1\\ ')).toBe('name=like="*a\\";id==1\\\\*"');
});

it('leaves out the filters that are blank', () => {
  expect(
    allOf(equals('agentId', 7), contains('name', ' * '), false, oneOf('status', [8, 11])),
  ).toBe('agentId==7;status=in=(8,11)');
});
