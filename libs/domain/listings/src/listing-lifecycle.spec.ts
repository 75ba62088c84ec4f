import fc from 'fast-check';
import { submittedState, transition } from './listing-lifecycle';
import { overviewCard, REVIEW_TABS, TAB_RULES } from './review-tabs';

const now = '2026-03-14T08:00:00.000Z';
const EVENTS = ['edit', 'developer-approve', 'developer-reject', 'admin-approve', 'admin-reject'];

/** The state after these events, and those of them that were allowed. */
function play(inProject, types) {
  let state = submittedState({ inProject, now });
  const allowed = types.filter((type) => {
    const move = transition(state, { type, reason: 'Because' }, { inProject, now });
    if (move.allowed) state = move.state;
    return move.allowed;
  });
  return { state, allowed };
}

it.each([
  [false, [], 8, 'APPROVED'],
  [false, ['admin-approve'], 1, 'APPROVED'],
  [false, ['admin-reject'], 9, 'APPROVED'],
  [false, ['admin-approve', 'admin-reject'], 9, 'APPROVED'],
  [false, ['admin-approve', 'edit'], 8, 'APPROVED'],
  [true, [], 10, 'PENDING'],
  [true, ['edit'], 8, 'PENDING'],
  [true, ['developer-approve'], 11, 'APPROVED'],
  [true, ['developer-reject'], 10, 'REJECTED'],
  [true, ['developer-reject', 'edit'], 8, 'PENDING'],
  [true, ['developer-approve', 'admin-approve'], 1, 'APPROVED'],
])(
  'in a project: %s, after %j: status %i, developer %s',
  (inProject, events, statusId, developerApprovalStatus) => {
    expect(play(inProject, events)).toMatchObject({
      allowed: events,
      state: { statusId, developerApprovalStatus },
    });
  },
);

it.each([
  [false, ['developer-approve']],
  [false, ['admin-approve', 'admin-approve']],
  [false, ['admin-reject', 'admin-approve']],
  [true, ['admin-approve']],
  [true, ['developer-reject', 'admin-approve']],
  [true, ['admin-reject', 'developer-approve']],
  [true, ['developer-approve', 'developer-reject']],
])('in a project: %s, refuses the last of %j', (inProject, events) => {
  expect(play(inProject, events).allowed).toEqual(events.slice(0, -1));
});

describe('after any events', () => {
  const history = fc.tuple(fc.boolean(), fc.array(fc.constantFrom(...EVENTS), { maxLength: 12 }));
  const holds = (arbitrary, check) =>
    fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns: 1000 });

  it('every listing is in at least one tab', () => {
    const rules = Object.values(TAB_RULES).flatMap(Object.values);
    holds(history, ([inProject, events]) => {
      const { state } = play(inProject, events);
      const tabs = rules.filter(
        (rule) =>
          (rule.developerApprovalStatus === state.developerApprovalStatus ||
            (rule.withUndecided && state.developerApprovalStatus === 'PENDING')) &&
          (rule.statusIds?.includes(state.statusId) ?? true),
      );
      expect(tabs).not.toEqual([]);
    });
  });

  it('the overview cards add up to the listings, each counting what its name says', () => {
    holds(fc.array(history, { maxLength: 8 }), (histories) => {
      const states = histories.map(([inProject, events]) => play(inProject, events).state);
      const approved = states.filter(({ statusId }) => statusId === 1).length;
      const rejected = states.filter(
        (state) => state.statusId === 9 || state.developerApprovalStatus === 'REJECTED',
      ).length;
      const cards = REVIEW_TABS.map(
        (tab) => states.filter((state) => overviewCard(state) === tab).length,
      );
      expect(cards).toEqual([approved, states.length - approved - rejected, rejected]);
    });
  });

  it('no listing is public without every approval since its last edit', () => {
    holds(history, ([inProject, events]) => {
      const { state, allowed } = play(inProject, events);
      const sinceEdit = allowed.slice(allowed.lastIndexOf('edit') + 1).join();
      expect(state.statusId === 1).toBe(
        sinceEdit === (inProject ? 'developer-approve,admin-approve' : 'admin-approve'),
      );
    });
  });
});
