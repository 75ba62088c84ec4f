import { REFERENCE_LISTS } from '@agent-panel/domain/core';
import { theme } from 'antd';
import { highlightColour } from './highlight-colour';

it('marks inherited places purple, saved ones amber, and each new type in a colour of its own', () => {
  const token = theme.getDesignToken();
  const [school] = REFERENCE_LISTS.highlightTypes;
  const inherited = highlightColour({ id: 1, isFromProject: true, highlightsType: school }, token);
  const saved = highlightColour({ id: 2, highlightsType: school }, token);
  const added = REFERENCE_LISTS.highlightTypes.map((highlightsType) =>
    highlightColour({ id: -1, highlightsType }, token),
  );

  expect([inherited, saved]).toEqual(['#722ed1', '#faad14']);
  expect(new Set([inherited, saved, ...added]).size).toBe(12);
});
