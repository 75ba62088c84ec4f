import { canDecide, queueFilter } from './queue-rules';

it.each([
  ['admin', 8, 'APPROVED', ['approve', 'reject']],
  ['admin', 11, 'APPROVED', ['approve', 'reject']],
  ['admin', 1, 'APPROVED', ['reject']],
  ['admin', 10, 'PENDING', ['reject']],
  ['admin', 9, 'APPROVED', []],
  ['developer', 10, 'PENDING', ['approve', 'reject']],
  ['developer', 9, 'PENDING', []],
  ['developer', 11, 'APPROVED', []],
])('offers the %s, at status %i and %s: %j', (reviewer, id, developerApprovalStatus, open) => {
  const listing = { listingStatus: { id }, developerApprovalStatus, project: {} };
  expect(['approve', 'reject'].filter((what) => canDecide(reviewer, what, listing))).toEqual(open);
});

it("keeps other developers' public listings out of a developer's queue", () => {
  expect(queueFilter('developer', 4, 'approved', 'loft')).toBe(
    'project.developerId==4;developerApprovalStatus=="APPROVED";keywords=like="*loft*"',
  );
});

it.each([
  [8, 'APPROVED', true, false],
  [8, 'PENDING', false, true],
  [9, 'APPROVED', false, false],
])(
  'lets the right reviewer approve an edit at status %i and %s',
  (id, status, admin, developer) => {
    const listing = {
      listingStatus: { id: 1 },
      developerApprovalStatus: 'APPROVED',
      project: {},
      pendingEdit: { listingStatus: { id }, developerApprovalStatus: status },
    };
    expect(['admin', 'developer'].map((who) => canDecide(who, 'approve', listing))).toEqual([
      admin,
      developer,
    ]);
  },
);
