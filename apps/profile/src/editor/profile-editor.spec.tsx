import { httpError } from '@agent-panel/api-client';
import { click, renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { ProfileEditor } from './profile-editor';

const mockSave = jest.fn();

jest.mock('react-redux', () => ({ useDispatch: jest.fn() }));
jest.mock('./address-input', () => ({ AddressInput: () => null }));
jest.mock('../profile-api', () => ({
  useOptionsQuery: () => ({ data: [] }),
  useSaveProfileMutation: () => [(body) => ({ unwrap: () => mockSave(body) })],
}));

const profile = { roleId: 5, name: 'Sam', industryStartYear: 2010, areas: [], languages: [] };

beforeEach(() => renderWithHost(<ProfileEditor profile={profile} />));

it.each([
  [{ message: 'The database is away.' }, 'The database is away.'],
  [undefined, 'Failed to update profile: 503'],
])('explains a save that is answered with %j', async (answer, shown) => {
  mockSave.mockRejectedValue(httpError(503, answer).failure);
  await click(screen.getByText('Edit Profile'));
  const year = screen.getByLabelText('Industry start year');
  expect(year).toHaveValue('2010');
  fireEvent.change(year, { target: { value: '٢٠١٥' } });
  await click(screen.getByText('Save'));

  expect(await screen.findByText(shown)).toBeVisible();
  expect(mockSave.mock.lastCall[0].industryStartYear).toBe(2015);
});

it('marks the contacts that are public', () => {
  const labels = [...document.querySelectorAll('[data-kind=tel] dt, [data-kind=email] dt')];
  expect(labels.map(({ textContent }) => textContent.trim())).toEqual([
    'Business email Public',
    'Mobile Public',
    'WhatsApp number Public',
    'Contact number 1',
    'Contact number 2',
  ]);
});
