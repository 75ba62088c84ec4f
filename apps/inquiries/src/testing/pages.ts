export const RANA = {
  id: 3,
  name: 'Rana',
  phone: '+971501234567',
  email: null,
  phones: ['+971501234567'],
  emails: [],
  language: null,
  nationality: null,
  tags: [],
  agentId: 1,
  agentName: 'Sam',
  canEdit: true,
  doNotContact: false,
  inquiryId: null,
  entries: [],
  duplicates: [],
};

export const LEAD = {
  id: 7,
  name: 'Rana',
  email: '',
  phone: '+971 50 123 4567',
  message: 'Hello',
  status: 'NEW',
  source: 'website',
  createdAt: new Date().toISOString(),
  propertyId: 1,
  propertyName: 'Loft',
  propertyPath: '/property/1',
  pendingContact: null,
  lastOutcome: null,
  followUpAt: null,
};

export const TASK = {
  id: 5,
  kind: 'task',
  title: 'Send plans',
  dueAt: '2020-01-01T10:00:00Z',
  doneAt: null,
  assigneeId: 1,
};

export const VIEWING = {
  id: 9,
  inquiryId: 7,
  startsAt: '2090-06-05T10:00:00Z',
  minutes: 30,
  listingId: 1,
  listingName: 'Loft',
  place: 'Lobby',
};

export const personPage = ({ work = {}, ...rest } = {}) => ({
  contact: RANA,
  colleague: null,
  leads: [],
  viewings: [],
  timeline: [],
  work: { buyer: null, tasks: [], deals: [], notes: [], language: null, ...work },
  ...rest,
});
