import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen } from '@testing-library/react';
import { usePageLink } from './use-page-link';

function Link({ to = '#home' }) {
  return <a {...usePageLink()(to)}>Home</a>;
}

it('opens a page in the app on a plain click, and leaves a Ctrl-click to the browser', () => {
  const { host } = renderWithHost(<Link />);
  expect(fireEvent.click(screen.getByRole('link'), { ctrlKey: true })).toBe(true);
  expect(host.navigation.openPath).not.toHaveBeenCalled();
  expect(fireEvent.click(screen.getByRole('link'))).toBe(false);
  expect(host.navigation.openPath).toHaveBeenCalledWith('#home');
});

it("carries an advert's tags to the next page, and nothing else of the address", () => {
  history.replaceState(null, '', '/?beds=2&utm_campaign=Spring+sale');
  renderWithHost(<Link to="/property/7" />);
  expect(screen.getByRole('link')).toHaveAttribute('href', '/property/7?utm_campaign=Spring+sale');
});
