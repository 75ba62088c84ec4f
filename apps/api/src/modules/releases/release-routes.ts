import { notFound } from '../../platform/http/http-error';
import type { Routes } from '../../platform/http/routes';
import { sendBuiltFile } from '../../platform/storage/send-stored-file';
import { RELEASES_FOLDER, REMOTES_PATH } from './release-store';

/** `<remote>/<hash>/<file>`, in which no part starts with a dot. */
const RELEASE_FILE =
  /^[a-z][a-z0-9-]*\/[0-9a-f]{16}(\/[\w-][\w.-]{0,100})*\/[\w-]{1,100}(\.\w{1,40}){1,4}$/;

export const releaseRoutes: Routes = async (app) => {
  app.get<{ Params: { '*': string } }>(
    `${REMOTES_PATH}*`,
    { schema: { hide: true } },
    ({ params }, reply) => {
      if (!RELEASE_FILE.test(params['*'])) throw notFound('File');
      return sendBuiltFile(reply, `${RELEASES_FOLDER}/${params['*']}`);
    },
  );
};
