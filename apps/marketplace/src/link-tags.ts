type Tags = Partial<Record<'utm_source' | 'utm_campaign', string>>;

function tagsIn(address: string): Tags | undefined {
  const { searchParams } = new URL(address);
  const [source, campaign] = ['utm_source', 'utm_campaign'].map((name) => searchParams.get(name));
  return source || campaign
    ? { utm_source: source ?? undefined, utm_campaign: campaign ?? undefined }
    : undefined;
}

/** A link within the site carries the page's tags on, so that they outlast a reload or a new tab. */
export function withTags(path: string): string {
  const tags = Object.entries(tagsIn(location.href) ?? {}).filter(([, value]) => value);
  if (tags.length === 0) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${new URLSearchParams(tags)}`;
}

/** Those of the link that brought the visitor, however far they have browsed since. Nothing is stored. */
export function linkTags(): Tags {
  const [arrival] = performance.getEntriesByType('navigation');
  return tagsIn(location.href) ?? (arrival && tagsIn(arrival.name)) ?? {};
}
