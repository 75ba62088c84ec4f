const BARE_ADDRESS = /^(?:[\p{L}\p{N}-]+\.)+\p{L}{2,}(?::\d+)?(?:[/?#]\S*)?$/u;

/**
 * Gives `www.example.com` its `https://`, and leaves any other text as it is. A page on a social
 * site needs a path, since a bare `sara.homes` is more likely a user name.
 */
export function completeLink(typed: string, { needsPath = false } = {}): string {
  const text = typed.replace(/\p{Cf}/gu, '').trim();
  const isAddress = BARE_ADDRESS.test(text) && (!needsPath || /^www\.|\//i.test(text));
  return isAddress ? `https://${text}` : text;
}
