import { loadCatalogue } from './translation';

test("an app's own translation wins over a lib's, and null is none", async () => {
  const catalogue = (texts) => ({ ar: async () => ({ default: texts }) });
  const projects = [
    catalogue({ Pending: 'أ', Save: 'ب' }),
    catalogue({ Pending: 'ج', Save: null }),
  ];
  expect(await loadCatalogue(projects, 'ar')).toEqual({ Pending: 'ج', Save: 'ب' });
  expect(await loadCatalogue(projects, 'en')).toEqual({});
});
