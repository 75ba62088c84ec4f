import { isSystemFile, matchPhotos, pathOf } from './match-photos';
import { photoSheet } from './photo-sheet';

const TYPES = { jpg: 'image/jpeg', pdf: 'application/pdf', mp4: 'video/mp4', txt: 'text/plain' };
const file = (path) => ({
  name: path.split('/').pop(),
  webkitRelativePath: path.includes('/') ? path : '',
  type: TYPES[path.split('.').pop()] ?? '',
  size: 1,
});
const LISTINGS = ['A', 'A-1', 'AP7', 'MY_REF', '2', 'شقة 5', 'B-plan'].map((reference) => ({
  reference,
}));

it.each([
  ['a_1.jpg', 'A', 'media'],
  ['A-1.jpg', 'A-1', 'media'],
  ['A-1-2.jpg', 'A-1', 'media'],
  ['A (3).HEIC', 'A', 'media'],
  ['MY_REF_living_room.jpg', 'MY_REF', 'media'],
  ['شقة 5_1.jpg', 'شقة 5', 'media'],
  ['shoot/A/2.jpg', 'A', 'media'],
  ['shoot/A/edited/IMG_0042.jpg', 'A', 'media'],
  ['A/A-1_1.jpg', 'A-1', 'media'],
  ['AP7-001.jpg', 'AP7', 'media'],
  ['A kitchen.jpg', 'A', 'media'],
  ['A-1 - living room 2.jpg', 'A-1', 'media'],
  ['AP7-03 kitchen.jpg', 'AP7', 'media'],
  ['A/2 bedrooms.jpg', 'A', 'media'],
  ['A.pdf', 'A', 'floor-plan'],
  ['A floor plan.jpg', 'A', 'floor-plan'],
  ['A/layout.pdf', 'A', 'layout'],
  ['B-plan_1.jpg', 'B-plan', 'media'],
  ['B-plan_plan.jpg', 'B-plan', 'floor-plan'],
])('gives %s to %s as %s', (path, reference, kind) => {
  expect(matchPhotos([file(path)], LISTINGS, false).sets).toMatchObject([
    { listing: { reference }, photos: [{ kind }] },
  ]);
});

it('orders by number, and says why a file is left out', () => {
  const paths = [
    'A_10.jpg',
    'A_2.jpg',
    'A.jpg',
    'AP7-1042.jpg',
    'A_notes.txt',
    'A_x.pdf',
    'A_y.pdf',
  ];
  const { sets, leftOut } = matchPhotos(paths.map(file), LISTINGS, false);
  expect(sets[0].photos.map((photo) => photo.file.name)).toEqual([
    'A.jpg',
    'A_2.jpg',
    'A_10.jpg',
    'A_x.pdf',
  ]);
  expect(leftOut.map((each) => `${pathOf(each.file)}: ${each.reason}`)).toEqual([
    expect.stringMatching(/^A_notes.txt: Please upload an image/),
    expect.stringMatching(/^A_y.pdf: A listing has one floor plan/),
    expect.stringMatching(/^AP7-1042.jpg: None of your listings/),
  ]);
});

it('does not choose between two listings with one reference', () => {
  const { leftOut } = matchPhotos(
    [file('A_1.jpg')],
    [{ reference: 'A' }, { reference: 'a' }],
    false,
  );
  expect(leftOut).toMatchObject([{ reason: expect.stringMatching(/^Several/) }]);
});

it('has room in a full gallery only when it is replaced', () => {
  const full = [{ reference: 'A', gallery: Array(60).fill('/api/media/a.jpg').join(' | ') }];
  expect(
    [false, true].map(
      (isReplacing) => matchPhotos([file('A_1.jpg')], full, isReplacing).leftOut.length,
    ),
  ).toEqual([1, 0]);
});

it('passes over what systems put in folders', () => {
  expect(['A/.DS_Store', 'A/Thumbs.db', 'A/1.jpg'].map(file).map(isSystemFile)).toEqual([
    true,
    true,
    false,
  ]);
});

const OLD = { mainImageURL: 'main', gallery: 'old', floorPlanImageURL: 'plan' };

it.each([
  [{}, false, ['A_1.mp4', 'A_2.jpg', 'A_3.jpg'], 'A,A_2.jpg,A_1.mp4 | A_3.jpg,,'],
  [OLD, false, ['A_1.jpg'], 'A,main,old | A_1.jpg,plan,'],
  [OLD, true, ['A_1.jpg', 'A_2.jpg'], 'A,A_1.jpg,A_2.jpg,plan,'],
  [OLD, false, ['A_1.jpg', 'A_1.jpg'], 'A,main,old | A_1.jpg,plan,'],
  [{ gallery: 'cover | old' }, false, ['A_1.jpg'], 'A,,cover | old | A_1.jpg,,'],
  [OLD, true, ['A.pdf'], 'A,main,old,A.pdf,'],
  [
    { mainImageURL: 'A_1.jpg', gallery: 'A_2.jpg' },
    false,
    ['A_1.jpg', 'A_2.jpg'],
    'A,A_1.jpg,A_2.jpg,,',
  ],
])('attaches to %j, replacing: %s, the files %j', (listing, isReplacing, paths, row) => {
  const files = paths.map(file);
  const { sets } = matchPhotos(files, [{ reference: 'A', ...listing }], isReplacing);
  const urls = new Map(files.map((each) => [each, each.name]));
  expect(photoSheet(sets, urls, isReplacing).split('\r\n')[1]).toBe(row);
});
