import {
  LANGUAGES,
  NATIONALITIES,
  REFERENCE_LISTS,
  SPOKEN_LANGUAGES,
  ruleMessage,
  type ReferenceItem,
} from '@agent-panel/domain/core';
import * as z from 'zod';
import {
  roleId,
  emailAddress,
  phoneNumber,
  typedLink,
  mediaUrl,
  optional,
  text,
} from '@agent-panel/validation/core';

const FIRST_YEAR = 1950;
const MAX_CHOICES = 30;
const SOCIAL_PAGE = { needsPath: true };

const themePreference = z.enum(['system', 'light', 'dark']);
const languagePreference = z.enum(LANGUAGES);

/** Left out stays left out; null and blank become null. */
function clearable<Output>(
  schema: z.ZodType<Output>,
): z.ZodOptional<z.ZodType<Output | null, unknown>> {
  return z
    .unknown()
    .pipe(optional(schema) as z.ZodType<Output | null, unknown>)
    .optional();
}

function oneOf(label: string, list: ReferenceItem[]): z.ZodNumber {
  const message = ruleMessage('{{label}} must be one from its list.', { label });
  return z.number(message).refine((value) => list.some(({ id }) => id === value), message);
}

function someOf(label: string, list: ReferenceItem[]): z.ZodType<number[]> {
  return z
    .array(oneOf(label, list))
    .max(MAX_CHOICES, ruleMessage('Choose at most {{limit}}.', { limit: MAX_CHOICES }))
    .transform((ids) => [...new Set(ids)]);
}

const YEAR_MESSAGE = ruleMessage('Industry start year must be a year from {{limit}} to this one.', {
  limit: FIRST_YEAR,
});

const startYear = z
  .union([z.number(), z.string().transform(Number)], YEAR_MESSAGE)
  .refine(
    (year) => Number.isInteger(year) && year >= FIRST_YEAR && year <= new Date().getFullYear(),
    YEAR_MESSAGE,
  );

const TEXT_FIELDS = {
  description: clearable(text('About', 2000)),
  firstName: clearable(text('First name', 80)),
  lastName: clearable(text('Last name', 80)),
  businessEmail: clearable(emailAddress('Business email')),
  mobile: clearable(phoneNumber('Mobile')),
  contactNumber1: clearable(phoneNumber('Contact number 1')),
  contactNumber2: clearable(phoneNumber('Contact number 2')),
  whatsappNumber: clearable(phoneNumber('WhatsApp number')),
  address: clearable(text('Address', 300)),
  city: clearable(text('City', 80)),
  country: clearable(text('Country', 80)),
  zipCode: clearable(text('Zip code', 20)),
  ded: clearable(text('DED licence', 40)),
  brn: clearable(text('BRN', 40)),
  orn: clearable(text('ORN', 40)),
  webUrl: clearable(typedLink('Website')),
  facebookUrl: clearable(typedLink('Facebook', SOCIAL_PAGE)),
  youtubeUrl: clearable(typedLink('YouTube', SOCIAL_PAGE)),
  instagramUrl: clearable(typedLink('Instagram', SOCIAL_PAGE)),
  linkedinUrl: clearable(typedLink('LinkedIn', SOCIAL_PAGE)),
  xurl: clearable(typedLink('X', SOCIAL_PAGE)),
  coverImageURL: clearable(mediaUrl('Cover image')),
};

export type ProfileTextField = keyof typeof TEXT_FIELDS;

export const PROFILE_TEXT_FIELDS = Object.keys(TEXT_FIELDS) as ProfileTextField[];

const notifications = {
  propertyUpdates: z.boolean(),
  pushNotifications: z.boolean(),
  emailAlerts: z.boolean(),
  dnd: z.boolean(),
};

/** A field that is left out stays as it is, and null clears it. Any other field, such as `roleId`, is ignored. */
export const profileInput = z
  .object({
    ...TEXT_FIELDS,
    ...notifications,
    name: text('Name', 120),
    bRN: TEXT_FIELDS.brn,
    profilePicture: clearable(mediaUrl('Profile picture')),
    industryStartYear: clearable(startYear),
    nationality: clearable(oneOf('Nationality', NATIONALITIES)),
    areas: clearable(someOf('Service area', REFERENCE_LISTS.areas)),
    languages: clearable(someOf('Language', SPOKEN_LANGUAGES)),
    themePreference,
    languagePreference,
  })
  .partial();

export const nationalityOption = z.object({ id: z.int(), nationality: z.string() });
export const serviceAreaOption = z.object({ id: z.int(), serviceArea: z.string() });
export const languageOption = z.object({ id: z.int(), language: z.string() });

export const profileOutput = z.object({
  ...(Object.fromEntries(
    PROFILE_TEXT_FIELDS.map((field) => [field, z.string().nullable()]),
  ) as Record<ProfileTextField, z.ZodNullable<z.ZodString>>),
  ...notifications,
  id: z.int(),
  loginId: z.int(),
  roleId,
  name: z.string(),
  email: z.string(),
  profilePicture: z.string().nullable(),
  industryStartYear: z.int().nullable(),
  nationality: nationalityOption.nullable(),
  areas: z.array(serviceAreaOption),
  languages: z.array(languageOption),
  agency: z.object({ id: z.int(), name: z.string() }).nullable(),
  secondFactor: z
    .enum(['on', 'off', 'required'])
    .describe('While it is `required`, only its set-up is open'),
  grants: z.array(z.string()).describe('The permissions that the account has'),
  themePreference,
  languagePreference,
  isActiveProfile: z.boolean(),
  status: z.enum(['ACTIVE', 'INACTIVE']),
  isOnline: z.boolean().describe('Whether the account is signed in anywhere'),
  lastLoginDate: z.string().nullable(),
  loginAttempts: z.int().describe('Wrong passwords since the last sign-in'),
});

export type ThemePreference = z.output<typeof themePreference>;
export type Profile = z.output<typeof profileOutput>;
export type ProfileInput = z.output<typeof profileInput>;
