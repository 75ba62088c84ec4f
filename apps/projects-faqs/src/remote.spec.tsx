import {
  fakeApi,
  inTurn,
  pageOf,
  press,
  refusal,
  renderView,
  typeIn,
} from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import remote from './remote';

const SEARCH = 'GET /api/project/search';
const PROJECT = {
  id: 2,
  name: 'Heron Court',
  amount: 900_000,
  description: '',
  amenitiesEntities: [],
};
const card = () => screen.findByRole('article', { name: 'Heron Court' });

it('says that the projects failed to load, and tries again', async () => {
  fakeApi({ [SEARCH]: inTurn(refusal(500), pageOf([PROJECT])) });
  renderView(remote.slots['project-picker']);
  expect(await screen.findByRole('alert')).toHaveTextContent('Error Loading Projects');
  await press('Try Again');
  await card();
});

it('clears a search that found no project', async () => {
  fakeApi({ [SEARCH]: ({ params }) => pageOf(params.search.includes('azure') ? [] : [PROJECT]) });
  renderView(remote.slots['project-picker'], { params: { q: 'azure' } });
  await screen.findByText('No Projects Found');
  await press('Clear Search');
  await card();
});

it('says when a project does not exist', async () => {
  fakeApi({ 'GET /api/project/999': refusal(404) });
  renderView(remote.slots['project-detail'], { props: { projectId: 999 } });
  await screen.findByText('Project not found');
});

it('names what a FAQ lacks, and keeps it through a failed save', async () => {
  const CREATE = 'POST /api/project-properties/faqs';
  const api = fakeApi({
    'GET /api/project-properties/faqs/search': pageOf([]),
    [CREATE]: inTurn(refusal(500), {}),
  });
  renderView(remote.slots['property-faqs'], { props: { propertyId: 7, propertyName: 'Loft' } });
  await screen.findByText('No FAQs Found');
  await press('Add New FAQ');
  expect(screen.getByRole('button', { name: 'Create FAQ' })).toBeDisabled();

  await typeIn('Question', '<b>Chiller</b> free?');
  fireEvent.keyDown(screen.getByLabelText('Question'), { key: 'Enter', ctrlKey: true });
  await screen.findByText('Please fill in both question and answer fields');
  expect(screen.getByLabelText('Answer')).toHaveFocus();
  expect(screen.getByText('230 characters remaining')).toBeInTheDocument();

  await typeIn('Answer', 'Yes.');
  await press('Create FAQ');
  const alert = (await screen.findByText(/Failed to create FAQ. Please try again./)).closest(
    '[role=alert]',
  );
  expect(alert).toHaveTextContent('Error creating FAQ: 500');
  await press(/Create FAQ/);
  await screen.findByText('FAQ created successfully!');
  expect(api.sent(CREATE)[1].body).toMatchObject({
    question: '<b>Chiller</b> free?',
    answer: 'Yes.',
  });
});
