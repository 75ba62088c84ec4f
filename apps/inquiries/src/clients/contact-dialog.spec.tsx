import {
  fakeApi,
  inTurn,
  pageOf,
  press,
  refusal,
  renderView,
  typeIn,
} from '@agent-panel/remote-kit/testing';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../remote';
import { LEAD, personPage, RANA, TASK, VIEWING } from '../testing/pages';

function open(page, routes = {}) {
  const api = fakeApi({
    'GET /api/contacts': pageOf([]),
    'GET /api/contacts/3/page': personPage(page),
    ...routes,
  });
  renderView(remote.views['clients'], { params: { open: 3 } });
  return api;
}

it('shows a person from one request, with notes and messages in one timeline', async () => {
  open({
    leads: [LEAD],
    viewings: [VIEWING],
    colleague: { agentName: 'Lina', since: '2020-07' },
    timeline: [{ kind: 'called', at: '2026-01-02T00:00:00Z', amount: null, outcome: 'no-answer' }],
    work: {
      tasks: [TASK],
      notes: [
        { id: 2, at: '2026-01-03T00:00:00Z', text: '<b>Is it free?</b>', sender: 'Rana' },
        { id: 1, at: '2026-01-01T00:00:00Z', text: 'Has a dog', sender: null, authorName: 'Sam' },
      ],
    },
  });
  await screen.findByText('This client is with Lina since July 2020');
  expect(screen.getByRole('dialog')).toHaveTextContent(
    /Open leads.*Loft.*Send plans.*<b>Is it free\?<\/b>.*No answer.*Has a dog/,
  );
});

it('offers no way to reach someone who asked not to be contacted', async () => {
  open({ contact: { ...RANA, doNotContact: true, canEdit: false } });
  expect(await screen.findByRole('switch', { name: 'Do not contact' })).toBeDisabled();
  for (const name of ['Call Rana', 'WhatsApp Rana', 'Templates'])
    expect(screen.getByRole('button', { name })).toBeDisabled();
});

it('keeps a note that was refused, and empties the box once it is stored', async () => {
  open({}, { 'POST /api/contacts/3/notes': inTurn(refusal(500, 'Try again.'), { id: 1 }) });
  await typeIn('Note', 'Has a dog');
  await press('Save Note');
  await screen.findByText(/Try again/);
  expect(screen.getByLabelText('Note')).toHaveValue('Has a dog');
  await press(/Save Note/);
  await waitFor(() => expect(screen.getByLabelText('Note')).toHaveValue(''));
});

it("fills a template in the client's language, and leaves out one that does not fit", async () => {
  const both = (name, text) => ({
    en: { name, text },
    ar: { name: `${name} ع`, text: `ع ${text}` },
  });
  const templates = [
    both('Listing', '{client}: {listing} {link}\n{place}\n{agent}'),
    both('Viewing', 'At {time}'),
  ];
  open(
    { leads: [LEAD], work: { language: 'Arabic' } },
    { 'GET /api/message-templates': { templates, agentName: 'Sam' } },
  );
  await press('Templates');
  const link = within(await screen.findByRole('article', { name: 'Listing ع' })).getByRole('link');
  expect(decodeURIComponent(link.getAttribute('href'))).toBe(
    `https://wa.me/971501234567?text=ع Rana: Loft ${location.origin}/property/1\nSam`,
  );
  expect(screen.getAllByRole('article')).toHaveLength(1);
});

it('adds a task about the person, for tomorrow unless told otherwise', async () => {
  const api = open({}, { 'POST /api/tasks': TASK });
  await press('Add Task');
  await typeIn('What to do', 'Send plans');
  await press('Save Task');
  await screen.findByText('Task saved');
  const tomorrow = new Date();
  tomorrow.setHours(24 + 10, 0, 0, 0);
  expect(api.sent('POST /api/tasks')).toMatchObject([
    { body: { title: 'Send plans', contactId: 3, dueAt: tomorrow.toISOString() } },
  ]);
});
