import { click, renderWithHost } from '@agent-panel/remote-kit/testing';
import { act, screen } from '@testing-library/react';
import { FaqDialog } from './faq-dialog';

jest.mock('../projects-api', () => {
  const failing = () => [async () => ({ error: new Error('Down') }), {}];
  const faq = { id: 1, question: 'Pets?', answer: 'Yes', created: '2027-01-01T08:00:00Z' };
  return {
    useFaqsQuery: () => ({ data: [faq] }),
    useCreateFaqMutation: failing,
    useUpdateFaqMutation: failing,
    useDeleteFaqMutation: failing,
  };
});

const pass = (ms) => act(() => jest.advanceTimersByTimeAsync(ms));

async function press(text) {
  await click(screen.getAllByText(text).at(-1));
  await pass(100);
}

beforeEach(() => {
  jest.useFakeTimers();
  renderWithHost(<FaqDialog propertyId={1} propertyName="Loft" onClose={jest.fn()} />);
});

afterEach(() => jest.useRealTimers());

it("hides a failed delete's alert after five seconds", async () => {
  for (const text of ['Pets?', 'Delete', 'Delete']) await press(text);
  await pass(4500);
  expect(screen.getByText(/Failed to delete FAQ/)).toBeInTheDocument();
  await pass(1000);
  expect(screen.queryByText(/Failed to delete FAQ/)).toBeNull();
});

it("keeps a failed save's alert", async () => {
  for (const text of ['Pets?', 'Edit', 'Update FAQ', 'Update']) await press(text);
  await pass(6000);
  expect(screen.getByText(/Failed to update FAQ/)).toBeInTheDocument();
});
