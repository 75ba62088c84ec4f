import type { Routes } from './generated/routes';
import type { Call } from './request';

export type Route = keyof Routes;

type Options<Name extends Route> = Routes[Name] & Omit<Call, 'url' | 'method' | 'params' | 'body'>;

/**
 * A call that the type check holds to the server's own routes: `callTo('GET /api/property/{id}',
 * { path: { id } })`. The types are generated, so no app depends on the server's source.
 */
export function callTo<Name extends Route>(
  route: Name,
  ...[options]: object extends Routes[Name] ? [options?: Options<Name>] : [options: Options<Name>]
): Call {
  const [method, template] = route.split(' ') as [Call['method'], string];
  const { path = {}, ...call } = (options ?? {}) as { path?: Record<string, string | number> };
  const url = template.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(path[name])),
  );
  return { ...call, method, url };
}
