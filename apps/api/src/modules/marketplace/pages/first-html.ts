import {
  addressIn,
  coverOf,
  LANGUAGES,
  thumbnailUrl,
  type Language,
  type Message,
} from '@agent-panel/domain/core';
import { idParams } from '@agent-panel/validation/core';
import { htmlToText } from '@agent-panel/validation/import';
import { publicSearchQuery } from '@agent-panel/validation/marketplace';
import type { FastifyRequest } from 'fastify';
import type { Db } from '../../../platform/database/tables';
import { HttpError } from '../../../platform/http/http-error';
import { readBrand } from '../../brand';
import { presentListing, requireShownListing, watermarking } from '../../listings';
import { readFront, requireSiteFirm } from '../front/front-store';
import { readPublicAgent } from '../public-agents';
import { searchPublicListings } from '../public-listings';
import { readPublicProject } from '../public-projects';
import { firstResults, firstView } from './first-view';
import { listingData } from './listing-data';
import { mainFacts } from './listing-summary';
import { withFacts, type PageFacts } from './page-markup';

interface Context {
  db: Db;
  origin: string;
  language: Language;
  siteName: string;
  translate(message: Message): string;
}

export const originOf = ({ server, protocol, host }: FastifyRequest): string =>
  server.settings.PUBLIC_URL?.replace(/\/$/, '') ?? `${protocol}://${host}`;

const whole = (url: string, origin: string): string => (url.startsWith('/') ? origin + url : url);

async function listingPage(
  { db, origin, language, siteName, translate }: Context,
  id: number,
): Promise<PageFacts> {
  const listing = (await watermarking(db))(presentListing(await requireShownListing(db, id), null));
  const isArabic = language === 'ar';
  const title = (isArabic && listing.nameAr) || listing.name;
  const text = (isArabic && listing.descriptionAr) || htmlToText(listing.description) || '';
  const facts = [...mainFacts(listing).map(translate), listing.address];
  const photos = listing.propertyMedia.filter(({ type }) => type === 'image').map(({ url }) => url);
  const picture = coverOf(listing) ?? photos[0];
  const image = [...new Set(picture ? [picture, ...photos] : [])].map((url) => whole(url, origin));
  const [path, description] = [`/property/${id}`, facts.join(' · ')];
  return {
    path,
    title,
    description,
    image: image[0],
    data: listingData(listing, {
      url: origin + path,
      name: title,
      description: text || description,
      image,
    }),
    firstView: firstView({ siteName, title, picture, facts, text }),
  };
}

async function agentPage({ db, origin, translate }: Context, id: number): Promise<PageFacts> {
  const { name, profilePicture } = await readPublicAgent(db, id);
  const [path, image] = [
    `/agent/${id}`,
    profilePicture ? whole(profilePicture, origin) : undefined,
  ];
  return {
    path,
    title: name,
    description: translate("A real-estate agent's properties and reviews"),
    image,
    data: { '@type': 'RealEstateAgent', name, image, url: origin + path },
  };
}

async function projectPage({ db, origin }: Context, id: number): Promise<PageFacts> {
  const project = await readPublicProject(db, id);
  const picture = coverOf(project);
  return {
    path: `/project/${id}`,
    title: project.name,
    description: `${project.developerName} · ${project.address}`,
    image: picture && whole(picture, origin),
  };
}

async function firmPage(
  { db, origin, language, translate }: Context,
  path: string,
): Promise<PageFacts> {
  const { name, about, aboutAr, office, phone } = await readFront(db, await requireSiteFirm(db));
  const text = (language === 'ar' && aboutAr) || about || name;
  return {
    path,
    title: name,
    description: path === '/about' ? text : translate('Sell or let your property with us'),
    data: {
      '@type': 'RealEstateAgent',
      name,
      url: origin,
      address: office ?? undefined,
      telephone: phone ?? undefined,
    },
  };
}

const RECORD_PAGES = { property: listingPage, agent: agentPage, project: projectPage };

/** The page reads an address's filters in its own way, so only the plain search has its results here. */
async function searchPage(
  { db, language, siteName, translate }: Context,
  asked: object,
): Promise<PageFacts> {
  const description = translate('Properties for sale and rent');
  const facts = { path: '/', title: siteName, description };
  if (Object.keys(asked).some((name) => name !== 'lang')) return facts;

  const { content } = await searchPublicListings(db, publicSearchQuery.parse({}));
  const results = content.map((listing) => {
    const cover = coverOf(listing);
    return {
      path: addressIn(language, `/property/${listing.id}`),
      title: (language === 'ar' && listing.nameAr) || listing.name,
      picture: cover && thumbnailUrl(cover),
      facts: [...mainFacts(listing).map(translate), listing.address],
    };
  });
  return { ...facts, firstView: firstResults(siteName, description, results) };
}

/** Search engines and chat apps may run no script, so a public page has its main facts in its HTML. */
export async function firstHtml(
  html: string,
  request: FastifyRequest,
): Promise<{ status: number; html: string }> {
  const { db, translators } = request.server;
  const match =
    /^\/(?:(?:(?<kind>property|agent|project)\/(?<id>[^/?]+)|(?<own>about|list-with-us))\/?)?(\?|$)/.exec(
      request.url,
    );
  if (!match) return { status: 200, html };
  const { kind, own, id: given } = match.groups ?? {};
  const id = idParams.safeParse({ id: given }).data?.id ?? 0;

  const asked = (request.query as { lang?: unknown }).lang;
  const language = LANGUAGES.find((each) => each === asked) ?? 'en';
  const siteName = (await readBrand(db)).name ?? 'Agent Panel';
  const context = {
    db,
    origin: originOf(request),
    language,
    siteName,
    translate: translators[language],
  };
  try {
    const facts = await (kind
      ? RECORD_PAGES[kind as keyof typeof RECORD_PAGES](context, id)
      : own
        ? firmPage(context, `/${own}`)
        : searchPage(context, request.query as object));
    return { status: 200, html: withFacts(html, facts, context.origin, language) };
  } catch (error) {
    if (error instanceof HttpError && error.statusCode === 404) return { status: 404, html };
    throw error;
  }
}
