import { firmWhere, grantsOf } from './policy';
import { ROLE } from './roles';

const agent = { id: 1, roleId: ROLE.agent };
const inFirm = (firmRole, more = {}) => ({ ...agent, firmId: 9, firmRole, ...more });
const gained = (account, over) => grantsOf(account).filter((one) => !grantsOf(over).includes(one));

it('gives each role in a firm what the one below lacks', () => {
  expect(gained(inFirm('agent'), agent)).toEqual(['see-firm-stock']);
  expect(gained(inFirm('coordinator'), inFirm('agent'))).toEqual([
    'edit-firm-stock',
    'keep-projects',
  ]);
  expect(gained(inFirm('manager'), inFirm('coordinator'))).toContain('manage-firm');
});

it('leaves keys and commission to the firm once an agent joins it', () => {
  expect(gained(agent, inFirm('agent'))).toEqual([
    'keep-projects',
    'keep-books',
    'set-commission',
    'keep-compliance',
    'write-templates',
    'keep-sources',
    'hold-portal-keys',
  ]);
});

it('lets only the managers of a firm that approves its own listings approve them', () => {
  const approves = (account) => firmWhere(account, 'approve-firm-stock');
  expect([
    approves(inFirm('manager')),
    approves(inFirm('coordinator', { approvesOwn: 1 })),
    approves(inFirm('manager', { approvesOwn: 1 })),
    approves({ id: 4, roleId: ROLE.agency, approvesOwn: 1 }),
  ]).toEqual([null, null, 9, 4]);
});

it('gives an accountant the money, and no lead or listing', () => {
  expect(grantsOf(inFirm('accountant'))).toEqual([
    'see-deals',
    'settle-firm-deals',
    'keep-books',
    'join-firm',
  ]);
});
