import { renderWithHost } from '@agent-panel/remote-kit/testing';
import { TEMPLATE_COLUMNS } from '@agent-panel/validation/import';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createFileSession } from '../reading/file-session';
import { FileReview } from './file-review';
import { rememberMatch } from './remembered-matches';

const HEADER = 'Title,Price,Size,Address';
const NO_PROJECTS = [];
const NO_PLACES = { areas: [], spellings: [] };

async function review(text, listings = []) {
  const file = { name: 'stock.csv', arrayBuffer: async () => new TextEncoder().encode(text) };
  const session = createFileSession(async () => listings);
  const opened = { ...(await session.open(file)), session };
  const send = jest.fn(async () => ({ message: 'Stored.', skipped: 1, importId: 9 }));
  const { unmount } = renderWithHost(
    <FileReview
      file={file}
      opened={opened}
      projects={NO_PROJECTS}
      places={NO_PLACES}
      upload={{ send }}
      onClear={jest.fn()}
    />,
  );
  await screen.findByText(/Rows ready|Missing required columns: address$/);
  return { sent: () => send.mock.calls.map(([{ options }]) => options), unmount };
}
const upload = () => userEvent.click(screen.getByText(/^Upload (Properties|the \d)/));

async function retype(label, text) {
  await userEvent.clear(screen.getByLabelText(label));
  await userEvent.keyboard(text);
}

beforeEach(() => localStorage.clear());

it('uploads on the first click after typing in a cell, with what was typed', async () => {
  const { sent } = await review(`${HEADER}\nVilla,Call,3000,JVT`);
  await retype('Row 2, Property Amount', '4M');
  await upload();
  await screen.findByText('Stored.');
  expect(sent()).toMatchObject([{ corrections: { 2: { amount: '4M' } }, skipFaultyRows: false }]);
});

it.each(['soon', '1.2'])(
  'holds the upload back when "%s" was just typed as a price',
  async (text) => {
    const { sent } = await review(`${HEADER}\nLoft,1M,700,JVC\nVilla,Call,3000,JVT`);
    await retype('Row 3, Property Amount', text);
    await upload();
    await screen.findByText(/check what you just typed/);
    expect(sent()).toEqual([]);
  },
);

it('tells a second upload which import it continues', async () => {
  const { sent } = await review(`${HEADER}\nLoft,1M,700,JVC\nVilla,Call,3000,JVT`);
  await upload();
  await screen.findByText('Stored.');
  await upload();
  await waitFor(() => expect(sent()).toMatchObject([{ skipFaultyRows: true }, { continues: [9] }]));
});

it('says what each row is, and leaves out similar ones when asked', async () => {
  const own = { availability: 'available', isActive: true, isSold: false, address: 'JVC' };
  await review(`${HEADER}\nLoft,1M,700,JVC\nFlat,2M,900,JVC\nVilla,4M,3000,JVT`, [
    { ...own, reference: 'A', name: 'Loft', amount: 1_000_000, landArea: 700 },
    { ...own, reference: 'B', name: 'Flat', amount: 2_100_000, landArea: 900 },
  ]);
  const results = () =>
    [...document.querySelectorAll('tbody td:first-of-type')].map((cell) => cell.textContent);
  expect(results()).toEqual(['Already in', 'New listingVery like a listing', 'New listing']);
  await userEvent.click(screen.getByLabelText('Leave them out'));
  await screen.findByText(/Rows ready: 2 of 3/);
  expect(results()[1]).toContain('Left out');
});

it("asks for the order of dates with one of the file's own", async () => {
  const { sent } = await review(`${HEADER},Handover\nLoft,1M,700,JVC,05/06/2027`);
  expect(screen.getByText(/^What does 05\/06\/2027 mean/)).toBeVisible();
  expect(screen.getByLabelText('6 May 2027 (month first)')).not.toBeChecked();
  await upload();
  await screen.findByText(/whether the day or the month comes first/);
  await userEvent.click(screen.getByLabelText('5 Jun 2027 (day first)'));
  await screen.findByText('5 June 2027');
  await upload();
  await waitFor(() => expect(sent()).toMatchObject([{ dateOrder: 'day-first' }]));
});

it("tells only a file that is nearly the template which of the template's columns it lacks", async () => {
  const own = await review(`${HEADER}\nLoft,1M,700,JVC`);
  expect(screen.queryByText(/Missing required columns/)).toBeNull();
  own.unmount();
  await review(`${TEMPLATE_COLUMNS.slice(0, -1).join()}\nLoft,1M,700,JVC`);
  expect(screen.getByText('Missing required columns: projectIdOfThis')).toBeVisible();
});

it('does not recall that remarks were the description', async () => {
  const mapping = { name: 'Title', amount: 'Price', landArea: 'Size', address: 'Address' };
  const columns = [...HEADER.split(','), 'Remarks'].map((name) => ({ name }));
  rememberMatch(renderWithHost(null).host.session.profile.id, columns, {
    mapping: { ...mapping, description: 'Remarks' },
  });
  const { sent } = await review(`${HEADER},Remarks\nLoft,1M,700,JVC,Will take less`);
  expect(screen.getByText(/matched the way your last one/)).toBeVisible();
  await upload();
  await waitFor(() => expect(sent()[0].mapping).toEqual({ ...mapping, privateNotes: 'Remarks' }));
});

it('updates the same unit, or adds it when asked', async () => {
  const unit = {
    tower: 'Oak House',
    unitNumber: '12',
    areaId: 4,
    landArea: 700,
    amount: 1_100_000,
  };
  await review('Unit No,Building,Community,Size,Price\n12,Oak House,JVC,700,1M', [
    { ...unit, reference: 'A', name: 'Loft', address: 'Oak House, JVC' },
  ]);
  expect(screen.getByText(/New: 0. To update: 1./)).toBeVisible();
  await userEvent.click(screen.getByLabelText('Add them as new listings instead'));
  await screen.findByText(/New: 1. To update: 0./);
});

it("does not give the next file the last one's address", async () => {
  const first = await review('Title,Price,Size\nLoft,1M,700');
  await userEvent.click(screen.getByLabelText('Address (required)'));
  await userEvent.click(screen.getByText('The same value for every row'));
  await userEvent.type(screen.getByLabelText('Address for every row'), 'Tower A{Enter}');
  await screen.findByText(/Rows ready/);
  await upload();
  await screen.findByText('Stored.');
  first.unmount();

  await review('Title,Price,Size\nFlat,2M,900');
  expect(screen.getByText(/matched the way your last one/)).toBeVisible();
  expect(screen.queryByText('Tower A')).toBeNull();
});

it('asks once whether a file is for sale or rent, and only if it does not say', async () => {
  const silent = await review(`${HEADER}\nLoft,90000,700,JVC\nFlat,70000,600,JVC`);
  await userEvent.click(screen.getByLabelText('For rent'));
  expect(await screen.findAllByText('Rent')).toHaveLength(2);
  await upload();
  await screen.findByText(/what period the rents are for/);
  await userEvent.click(screen.getByLabelText('Monthly'));
  await upload();
  await waitFor(() =>
    expect(silent.sent()).toMatchObject([{ defaultSaleTypeId: 2, defaultRentalPeriod: 'month' }]),
  );
  silent.unmount();

  await review('Title,Annual Rent,Size,Address\nLoft,90000,700,JVC');
  expect(screen.queryByLabelText('For rent')).toBeNull();
  expect(screen.queryByLabelText('Monthly')).toBeNull();
});

it('keeps changed listings live, unless told not to', async () => {
  const { sent } = await review('Ref,Price\nA,2M', [
    { reference: 'A', name: 'Loft', amount: 1_000_000 },
  ]);
  await upload();
  await screen.findByText('Stored.');
  await userEvent.click(screen.getByLabelText(/^Keep public listings/));
  await upload();
  await waitFor(() => expect(sent()).toMatchObject([{ keepLive: true }, { keepLive: false }]));
});
