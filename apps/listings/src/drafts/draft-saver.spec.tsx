import { click, renderWithHost } from '@agent-panel/remote-kit/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { Form, Input } from 'antd';
import { FormContext } from '../form/form-context';
import { DraftSaver } from './draft-saver';

const mockPut = jest.fn();
const mockRead = jest.fn();
jest.mock('./drafts-api', () => ({
  useReadDraftMutation: () => [mockRead],
  useSaveDraftMutation: () => [(draft) => ({ unwrap: () => mockPut(draft) })],
}));

const refusal = (status, errors = []) => ({ kind: 'http', status, message: 'No.', errors });
const pause = async () => {
  for (const ms of [50, 1000]) await act(() => jest.advanceTimersByTimeAsync(ms));
};

function open(initialValues = {}, statuses = {}) {
  const uploads = { statusOf: (url) => statuses[url], finish: async (url) => `stored ${url}` };
  return renderWithHost(
    <FormContext value={{ uploads }}>
      <Form initialValues={{ propertyMedia: [], ...initialValues }}>
        <Form.Item name="name" label="Name">
          <Input />
        </Form.Item>
        <DraftSaver isChanged resumed={{ id: 'first', version: 3 }} />
      </Form>
    </FormContext>,
  ).host;
}

beforeEach(() => {
  jest.useFakeTimers();
  mockPut.mockReset().mockImplementation(async ({ id, version }) => ({ id, version: version + 1 }));
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

it('goes on in a new draft when another tab has changed this one', async () => {
  mockPut.mockRejectedValueOnce(refusal(409, [{ field: 'version' }]));
  const { navigation } = open({ name: 'Mine' });
  await pause();
  const [, [fork]] = mockPut.mock.calls;
  expect(fork).toMatchObject({ version: 0, values: { name: 'Mine', originDraftId: 'first' } });
  expect(navigation.setParams).toHaveBeenCalledWith({ draft: fork.id }, { replace: true });
});

it('says that a save failed, and saves on Retry', async () => {
  mockPut.mockRejectedValueOnce(refusal(503));
  open();
  await pause();
  expect(screen.getByRole('alert')).toHaveTextContent('The draft was not saved. No.');
  await click(screen.getByRole('button', { name: 'Retry' }));
  await pause();
  expect(screen.getByText('Draft saved')).toBeVisible();
});

it('repeats a save whose answer was lost, once the network is back, and stays one draft', async () => {
  mockPut.mockRejectedValueOnce({ kind: 'network', status: 0, message: 'No.', errors: [] });
  open({ name: 'Before' });
  await pause();
  fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'After' } });
  await act(() => jest.advanceTimersByTimeAsync(50));
  await act(async () => dispatchEvent(new Event('online')));
  expect(mockPut.mock.calls.map(([{ id, version, values }]) => [id, version, values.name])).toEqual(
    [
      ['first', 3, 'Before'],
      ['first', 3, 'Before'],
      ['first', 4, 'After'],
    ],
  );
});

it('keeps the uploads that are done, and says that it lacks the others', async () => {
  open(
    {
      mainImageURL: 'blob:done',
      layoutImageURL: 'blob:failed',
      propertyMedia: [{ url: 'blob:x' }],
    },
    { 'blob:done': { isDone: true }, 'blob:failed': { isDone: true, failure: 'No.' } },
  );
  await pause();
  expect(mockPut.mock.calls[0][0].values).toMatchObject({
    mainImageURL: 'stored blob:done',
    layoutImageURL: null,
    propertyMedia: [],
  });
  expect(screen.getByText(/without the files/)).toBeVisible();
});

async function typeName(value) {
  fireEvent.change(screen.getByLabelText('Name'), { target: { value } });
  for (const ms of [50, 250]) await act(() => jest.advanceTimersByTimeAsync(ms));
}

it('saves every few seconds while typing never pauses', async () => {
  open();
  for (let length = 1; length <= 24; length++) await typeName('x'.repeat(length));
  expect(mockPut).toHaveBeenCalledTimes(2);
  expect(mockPut.mock.lastCall[0].values.name.length).toBeGreaterThan(15);
});

it('saves at once when the page is put away', async () => {
  open();
  await typeName('Last words');
  jest.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  await act(async () => document.dispatchEvent(new Event('visibilitychange')));
  expect(mockPut.mock.calls).toMatchObject([[{ values: { name: 'Last words' } }]]);
});

it.each([
  ['deleted', { error: refusal(404) }],
  ['changed', { data: { version: 9 } }],
])('says so when the draft was %s elsewhere, and can save it anew', async (_how, answer) => {
  open({ name: 'Mine' });
  await pause();
  mockRead.mockResolvedValue(answer);
  await act(async () => dispatchEvent(new Event('focus')));
  expect(screen.getByRole('alert')).toHaveTextContent('changed, sent or deleted elsewhere');

  mockPut.mockRejectedValueOnce(refusal(409, [{ field: 'version' }]));
  await click(screen.getByRole('button', { name: 'Save as a new draft' }));
  await pause();
  expect(mockPut.mock.lastCall[0]).toMatchObject({ version: 0, values: { name: 'Mine' } });
  expect(screen.getByText('Draft saved')).toBeVisible();
});

it.each([{ data: { version: 4 } }, { error: refusal(503) }])(
  'still says that it is saved after the answer %j',
  async (answer) => {
    open({ name: 'Mine' });
    await pause();
    mockRead.mockResolvedValue(answer);
    await act(async () => dispatchEvent(new Event('focus')));
    expect(screen.getByText('Draft saved')).toBeVisible();
  },
);
