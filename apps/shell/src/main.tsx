// First, so that the apps' own rules win.
import 'antd/dist/antd.css';
import { createRoot } from 'react-dom/client';
import { I18nextProvider } from 'react-i18next';
import { RouterProvider } from 'react-router-dom';
import { GlobalErrors } from './errors/global-errors';
import { makeFirstCallsEarly } from './first-calls';
import { replaceFirstView } from './first-view';
import { keepFocus } from './focus-keeper';
import './global.css';
import { restoreLanguage, translator } from './language/language-preference';
import { forgetFailedPackages } from './remotes/shared-packages';
import { followAccount, loadSite } from './remotes/site';
import { router } from './router';
import { session } from './session';
import { ThemeProvider } from './theme/theme-provider';

const root = document.getElementById('root') as HTMLElement;

replaceFirstView(root);
forgetFailedPackages();
makeFirstCallsEarly();
followAccount();
void session.restore();
void loadSite();
keepFocus();

function render(): void {
  createRoot(root).render(
    <I18nextProvider i18n={translator.i18n}>
      <ThemeProvider>
        <RouterProvider router={router} />
        <GlobalErrors />
      </ThemeProvider>
    </I18nextProvider>,
  );
}

// If the catalogue does not arrive, the page opens in English.
restoreLanguage().then(render, render);
