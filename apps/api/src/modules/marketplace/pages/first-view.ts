import { escaped } from './page-markup';

interface Shown {
  siteName: string;
  title: string;
  picture: string | undefined;
  facts: string[];
  text: string;
}

/** The picture is no smaller here than on the finished page, so it stays the largest paint. */
const STYLE = `
#first-view { background: Canvas; color: CanvasText; font: 14px/1.6 system-ui, sans-serif; min-height: 100vh; overflow-wrap: anywhere }
#first-view + #root { display: none }
#first-view > * { box-sizing: border-box; max-width: 1392px; margin: auto; padding: 16px }
#first-view > header { height: 60px; font-size: 18px; font-weight: 600 }
#first-view a { color: inherit; text-decoration: none }
#first-view h1 { margin: 30px 0 24px; font-size: 24px; line-height: 1.25 }
#first-view img { display: block; width: 100%; aspect-ratio: 16 / 9; object-fit: cover; border-radius: 12px }
#first-view p { white-space: pre-line }
#first-view strong { font-size: 24px }
#first-view ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 16px; margin: 0; padding: 0; list-style: none }
#first-view li strong { font-size: 18px }
@media (min-width: 1000px) { #first-view article { margin-inline: 24px 424px } }`;

/** For search engines, and for a visitor while the scripts arrive. The shell takes it away. */
const framed = (siteName: string, title: string, content: string[]): string =>
  [
    `<div id="first-view"><style>${STYLE}</style>`,
    `<header><a href="/">${escaped(siteName)}</a></header>`,
    `<main><h1><bdi>${escaped(title)}</bdi></h1>`,
    ...content,
    '</main></div>',
  ].join('');

const summary = ([first = '', ...others]: string[]): string =>
  `<p><strong>${escaped(first)}</strong><br>${escaped(others.join(' · '))}</p>`;

export const firstView = ({ siteName, title, picture, facts, text }: Shown): string =>
  framed(siteName, title, [
    '<article>',
    picture ? `<img src="${escaped(picture)}" alt="${escaped(title)}" fetchpriority="high">` : '',
    summary(facts),
    `<p dir="auto">${escaped(text)}</p>`,
    '</article>',
  ]);

type Result = Pick<Shown, 'title' | 'picture' | 'facts'> & { path: string };

export const firstResults = (siteName: string, heading: string, results: Result[]): string =>
  framed(siteName, heading, [
    '<ul>',
    ...results.flatMap(({ path, title, picture, facts }) => [
      `<li><a href="${escaped(path)}">`,
      picture ? `<img src="${escaped(picture)}" alt="" loading="lazy">` : '',
      `${summary(facts)}<bdi>${escaped(title)}</bdi></a></li>`,
    ]),
    '</ul>',
  ]);
