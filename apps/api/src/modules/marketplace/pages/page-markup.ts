import { addressIn, LANGUAGES, thumbnailUrl, type Language } from '@agent-panel/domain/core';

/** What a page says before any script has run. */
export interface PageFacts {
  /** Without the language. */
  path: string;
  title: string;
  description: string;
  /** A whole address. */
  image?: string;
  /** schema.org */
  data?: object;
  /** Markup for the body, already escaped. */
  firstView?: string;
}

export const escaped = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

function headTags(
  { path, title, description, image, data }: PageFacts,
  origin: string,
  language: Language,
): string {
  const url = origin + path;
  const openGraph = {
    type: 'website',
    title,
    description,
    url: addressIn(language, url),
    // Chat apps drop a large picture from a preview, and some read no WebP.
    ...(image && { image: thumbnailUrl(image).replace(/\?size=thumbnail$/, '?size=preview') }),
  };
  // Inside a script, `<` is the one character that can end it.
  const json =
    data &&
    JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
  return [
    `<title>${escaped(title)}</title>`,
    `<meta name="description" content="${escaped(description)}">`,
    `<link rel="canonical" href="${escaped(openGraph.url)}">`,
    ...LANGUAGES.map(
      (each) => `<link rel="alternate" hreflang="${each}" href="${escaped(addressIn(each, url))}">`,
    ),
    `<link rel="alternate" hreflang="x-default" href="${escaped(url)}">`,
    `<meta name="twitter:card" content="summary_large_image">`,
    ...Object.entries(openGraph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escaped(content)}">`,
    ),
    json ? `<script type="application/ld+json">${json}</script>` : '',
  ].join('');
}

/** Each replacement is a function, because `$&` in a string would be expanded. */
export function withFacts(
  html: string,
  facts: PageFacts,
  origin: string,
  language: Language,
): string {
  const direction = language === 'ar' ? ' dir="rtl"' : '';
  return html
    .replace('<html lang="en"', () => `<html lang="${language}"${direction}`)
    .replace('<body>', () => `<body>${facts.firstView ?? ''}`)
    .replace(/<title>.*?<\/title>/, () => headTags(facts, origin, language));
}
