import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { act, fireEvent, screen } from '@testing-library/react';
import { MemoryRouter, useNavigate } from 'react-router-dom';
import { SearchButton } from './search-button';

jest.mock('./search-dialog', () => ({ SearchDialog: () => <div role="dialog" /> }));

it('stays open while a section replaces its address, and closes when another is opened', async () => {
  let navigate;
  function Header() {
    navigate = useNavigate();
    return <SearchButton sections={[]} kept={[]} />;
  }
  renderWithHost(
    <MemoryRouter>
      <Header />
    </MemoryRouter>,
  );
  fireEvent.keyDown(window, { key: 'k', ctrlKey: true });
  await screen.findByRole('dialog');

  await act(async () => navigate('?draft=first', { replace: true }));
  expect(screen.getByRole('dialog')).toBeInTheDocument();
  await act(async () => navigate('?section=profile'));
  expect(screen.queryByRole('dialog')).toBeNull();
});
