import { API_DEFAULTS } from '@agent-panel/api-client';
import { createApi } from '@reduxjs/toolkit/query/react';
import { fireEvent, screen } from '@testing-library/react';
import { useTranslation } from 'react-i18next';
import { defineRemote } from './define-remote';
import { renderView } from './testing';

const ARABIC = { default: { Save: 'حفظ' } };

function viewWith(ar) {
  const api = createApi({ ...API_DEFAULTS, endpoints: () => ({}) });
  const View = () => useTranslation().t('Save');
  return defineRemote({ api, views: { View }, translations: [{ ar }] }).views.View;
}

afterEach(() => (document.documentElement.lang = ''));

it("fetches the page's language before any view is opened", () => {
  document.documentElement.lang = 'ar';
  const ar = jest.fn().mockResolvedValue(ARABIC);
  viewWith(ar);
  expect(ar).toHaveBeenCalled();
});

it('works in English while its catalogue is out of reach, and turns when the network returns', async () => {
  const ar = jest.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue(ARABIC);
  renderView(viewWith(ar), { language: 'ar' });
  await screen.findByText('Save');
  fireEvent.online(window);
  expect(await screen.findByText('حفظ')).toBeVisible();
});
