import { proxyReport } from '@agent-panel/validation/core';
import { siteUrl } from '../../platform/mail/mail-settings';
import { isLoopback, type Settings } from '../../platform/settings/settings';
import { fail, ok, warn, type Finding } from './finding';

const ask = (settings: Settings, path: string): Promise<Response> =>
  fetch(siteUrl(settings) + path, { redirect: 'manual', signal: AbortSignal.timeout(10_000) });

function adviceOn({ name, message, cause }: Error): string {
  const { code = name, message: reason } = (cause ?? { message }) as NodeJS.ErrnoException;
  if (/CERT|SIGNATURE|SSL|TLS/.test(code))
    return `has no certificate that this machine trusts (${code}). See the proxy's log. For a private authority, set NODE_EXTRA_CA_CERTS.`;
  if (/ENOTFOUND|EAI_AGAIN/.test(code)) return 'is not in the DNS. Point its name at this server.';
  return `does not answer (${reason || code}). Start the server and its proxy, and open their ports.`;
}

export async function checkAddress(settings: Settings): Promise<Finding> {
  const url = siteUrl(settings);
  const answer = await ask(settings, '/api/health').catch((error: Error) => error);
  if (answer instanceof Error) return fail(`${url} ${adviceOn(answer)}`);
  const body = (await answer.json().catch(() => null)) as {
    status?: unknown;
    message?: string;
  } | null;
  if (body?.status !== 'ok') {
    const advice = `Check that the server runs, that the proxy sends to port ${settings.PORT}, and that PUBLIC_URL is the final address.`;
    return fail(`${url} answers ${answer.status}. ${body?.message ?? advice}`);
  }
  if (!settings.PUBLIC_URL)
    return warn(
      `PUBLIC_URL is not set, so links lead to ${url}. Set it to the site's https address.`,
    );
  const { protocol, hostname } = new URL(url);
  return protocol === 'https:' || isLoopback(hostname)
    ? ok(`${url} answers.`)
    : fail(
        `${url} is not https, so passwords travel in the clear. Put the site behind a proxy with TLS.`,
      );
}

export async function checkProxy(settings: Settings): Promise<Finding> {
  const { protocol, host } = new URL(siteUrl(settings));
  const seen = await ask(settings, '/api/health/proxy')
    .then(async (answer) => proxyReport.parse(await answer.json()))
    .catch(() => null);
  if (!seen)
    return warn('Not checked, since the address does not reach this version of the server.');
  if (!seen.isForwarded)
    return protocol === 'https:'
      ? fail('All visitors share one rate limit. Have the proxy set X-Forwarded-For.')
      : ok('There is none.');
  if (!seen.isTrusted)
    return fail(
      "All visitors share one rate limit. Set TRUSTED_PROXIES to the proxy's address, such as 127.0.0.1, and restart.",
    );
  if (`${seen.protocol}:` !== protocol)
    return fail(`Requests arrive as ${seen.protocol}. Have the proxy set X-Forwarded-Proto.`);
  if (seen.host !== host)
    return warn(`Requests arrive for ${seen.host}. Have the proxy pass the Host header on.`);
  return ok("It passes on the visitor's address, the protocol and the host.");
}
