import { click, renderWithHost } from '@agent-panel/remote-kit/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { RejectDialog } from './reject-dialog';

const write = (value) => fireEvent.change(screen.getByLabelText('Reason'), { target: { value } });
const confirm = () => screen.getByText('Reject', { selector: 'button *' }).closest('button');

it('needs a reason, and keeps one that was refused for its own item alone', async () => {
  const props = { title: 'Reject', onReject: jest.fn(async () => false), onClose: jest.fn() };
  const dialogFor = (id) => <RejectDialog {...props} item={{ id, name: 'Loft' }} />;
  const { rerender } = renderWithHost(dialogFor(1));
  write('  ');
  expect(confirm()).toBeDisabled();

  write(' Blurred ');
  await click(confirm());
  await waitFor(() => expect(props.onClose).toHaveBeenCalled());
  expect(props.onReject).toHaveBeenCalledWith({ id: 1, name: 'Loft' }, 'Blurred');

  rerender(dialogFor(2));
  expect(screen.getByLabelText('Reason')).toHaveValue('');
  rerender(dialogFor(1));
  expect(screen.getByLabelText('Reason')).toHaveValue(' Blurred ');
});
