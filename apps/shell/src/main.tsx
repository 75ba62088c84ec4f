import { createTranslator } from '@agent-panel/remote-kit';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { RouterProvider } from 'react-router-dom';
import { GlobalErrors } from './errors/global-errors';
import './global.css';
import { loadSite } from './remotes/site';
import { router } from './router';
import { session } from './session';
import { ThemeProvider } from './theme/theme-provider';

void session.restore();
void loadSite();

createRoot(document.getElementById('root') as HTMLElement).render(
  <I18nextProvider i18n={createTranslator()}>
    <ThemeProvider>
      <RouterProvider router={router} />
      <GlobalErrors />
    </ThemeProvider>
  </I18nextProvider>,
);
