import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { RoiDialog } from './roi-dialog';

const applyButton = () => screen.getByText('Apply this ROI').closest('button');

it('applies the ROI as it is shown, to two decimals', async () => {
  const onApply = jest.fn();
  renderWithHost(<RoiDialog inputs={{ value: 1_500_000, rent: 100_000 }} onApply={onApply} />);
  expect(screen.getByRole('status')).toHaveTextContent('6.67%');
  await userEvent.click(applyButton());
  expect(onApply).toHaveBeenCalledWith(6.67);
});

it.each([
  [
    { value: 1_000_000, mortgageInterest: 20_000 },
    '-2.00%',
    'A loss cannot be applied to the property.',
  ],
  [{ value: null, rent: 50_000 }, '0.00%', 'Enter the property value first.'],
  [{ value: 10, rent: 500 }, '5000.00%', 'ROI must be at most 1,000.'],
])('says why %j cannot be applied', (inputs, shown, reason) => {
  renderWithHost(<RoiDialog inputs={inputs} />);
  expect(screen.getByRole('status')).toHaveTextContent(shown);
  expect(screen.getByText(reason)).toBeInTheDocument();
  expect(applyButton()).toBeDisabled();
});

it('shows the gross yield and what the buyer pays, once there is a price', () => {
  const inputs = { value: 2_000_000, rent: 130_000, noc: 3000 };
  const { rerender } = renderWithHost(<RoiDialog inputs={inputs} />);
  expect(screen.getByText('Gross Yield').closest('p')).toHaveTextContent('6.50%');
  expect(screen.getByText('Total with the price').closest('p')).toHaveTextContent('2,129,780.00');
  rerender(<RoiDialog inputs={{}} />);
  expect(screen.queryByText('Buying Costs')).toBeNull();
});
