import { defineRemote } from '@agent-panel/remote-kit';
import { choose, fakeApi, press, renderView } from '@agent-panel/remote-kit/testing';
import { brokerageApi } from './brokerage-api';
import { LeadRules, WorkingHours } from './lead-rules';

const firm = {
  members: [{ id: 2, name: 'Lina' }],
  reservedLeads: [],
  retryDays: [1],
  keepsRepeats: false,
  workingHours: null,
};

function show(element) {
  fakeApi({ 'GET /api/enquiries/sources': { sources: ['Radio'] } });
  renderView(defineRemote({ api: brokerageApi, views: { rules: () => element } }).views.rules);
}

it('saves a rule for a language only once it has a member', async () => {
  const onChange = jest.fn();
  show(<LeadRules firm={firm} onChange={onChange} />);
  await choose('Keep a source or a language for certain members', 'Arabic');
  expect(onChange).not.toHaveBeenCalled();
  await choose(/^Arabic/, 'Lina');
  expect(onChange.mock.calls).toEqual([[{ reservedLeads: [{ trait: 'ar', memberIds: [2] }] }]]);
});

it('takes a day out of the working week', async () => {
  const [onChange, workingHours] = [jest.fn(), { days: [1, 6], from: '09:00', until: '18:00' }];
  show(<WorkingHours firm={{ ...firm, workingHours }} onChange={onChange} />);
  await press('Sat', { role: 'checkbox' });
  expect(onChange).toHaveBeenCalledWith({ workingHours: { ...workingHours, days: [1] } });
});
