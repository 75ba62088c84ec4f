import { ROLE, type RoleId } from '@agent-panel/domain/core';
import { PUBLIC_PROFILE_FIELDS, type ProfileInput } from '@agent-panel/validation/agents';
import type { TFunction } from 'i18next';
import type { OptionList } from '../profile-api';

export interface ProfileField {
  name: Exclude<keyof ProfileInput, 'bRN' | 'profilePicture' | 'coverImageURL'>;
  label: string;
  kind:
    | 'text'
    | 'email'
    | 'tel'
    | 'url'
    | 'year'
    | 'paragraph'
    | 'address'
    | 'switch'
    | 'choice'
    | OptionList;
  choices?: Record<string, string>;
  hint?: string;
  /** Whether visitors to the site can read it. */
  isPublic?: boolean;
}

export interface ProfileTab {
  key: string;
  label: string;
  notice?: string;
  fields: ProfileField[];
}

/** Every role has the fields that are not named here. */
const ONLY_FOR: Partial<Record<ProfileField['name'], RoleId[]>> = {
  firstName: [ROLE.developer],
  lastName: [ROLE.developer],
  country: [ROLE.developer],
  nationality: [ROLE.agent],
  languages: [ROLE.agent],
  brn: [ROLE.agent],
  propertyUpdates: [ROLE.agent],
  mobile: [ROLE.agent, ROLE.developer],
  orn: [ROLE.agent, ROLE.agency],
  areas: [ROLE.agent, ROLE.agency],
};

export function profileTabs(t: TFunction, roleId: RoleId): ProfileTab[] {
  return everyTab(t, roleId).map((tab) => ({
    ...tab,
    fields: tab.fields
      .filter(({ name }) => ONLY_FOR[name]?.includes(roleId) ?? true)
      .map((field) => ({
        ...field,
        isPublic: roleId === ROLE.agent && field.name in PUBLIC_PROFILE_FIELDS,
      })),
  }));
}

function everyTab(t: TFunction, roleId: RoleId): ProfileTab[] {
  const contactNotices: Partial<Record<RoleId, string>> = {
    [ROLE.agent]: t(
      'Anyone can see what is marked Public, on your page and beside your properties. The other contacts and your sign-in email are not on the public site.',
    ),
    [ROLE.agency]: t('The agents that you invite can see these contacts and your sign-in email.'),
  };
  return [
    {
      key: 'basic',
      label: t('Basic Info'),
      fields: [
        {
          name: 'name',
          label: roleId === ROLE.agent ? t('Name') : t('Company name'),
          kind: 'text',
        },
        { name: 'firstName', label: t('Contact first name'), kind: 'text' },
        { name: 'lastName', label: t('Contact last name'), kind: 'text' },
        { name: 'nationality', label: t('Nationality'), kind: 'nationality' },
        { name: 'languages', label: t('Languages'), kind: 'language' },
        { name: 'description', label: t('About'), kind: 'paragraph' },
      ],
    },
    {
      key: 'contact',
      label: t('Contact'),
      notice: contactNotices[roleId],
      fields: [
        { name: 'businessEmail', label: t('Business email'), kind: 'email' },
        { name: 'mobile', label: t('Mobile'), kind: 'tel' },
        { name: 'whatsappNumber', label: t('WhatsApp number'), kind: 'tel' },
        { name: 'contactNumber1', label: t('Contact number 1'), kind: 'tel' },
        { name: 'contactNumber2', label: t('Contact number 2'), kind: 'tel' },
        { name: 'webUrl', label: t('Website'), kind: 'url' },
      ],
    },
    {
      key: 'business',
      label: t('Business'),
      fields: [
        { name: 'brn', label: t('BRN'), kind: 'text', hint: t('Broker registration number') },
        { name: 'orn', label: t('ORN'), kind: 'text', hint: t('Office registration number') },
        { name: 'ded', label: t('DED licence'), kind: 'text', hint: t('Trade licence number') },
        { name: 'industryStartYear', label: t('Industry start year'), kind: 'year' },
      ],
    },
    {
      key: 'location',
      label: t('Location'),
      fields: [
        { name: 'address', label: t('Address'), kind: 'address' },
        { name: 'city', label: t('City'), kind: 'text' },
        { name: 'country', label: t('Country'), kind: 'text' },
        { name: 'zipCode', label: t('Zip code'), kind: 'text' },
        { name: 'areas', label: t('Service areas'), kind: 'service_area' },
      ],
    },
    {
      key: 'social',
      label: t('Social Media'),
      fields: [
        { name: 'facebookUrl', label: t('Facebook'), kind: 'url' },
        { name: 'instagramUrl', label: t('Instagram'), kind: 'url' },
        { name: 'linkedinUrl', label: t('LinkedIn'), kind: 'url' },
        { name: 'youtubeUrl', label: t('YouTube'), kind: 'url' },
        { name: 'xurl', label: t('X'), kind: 'url' },
      ],
    },
    {
      key: 'preferences',
      label: t('Preferences'),
      notice: t(
        'Property updates tell you of approvals and rejections. Email alerts are sent if this site has a mail server, and push notifications reach each device that you allow from the bell. Do not disturb silences both.',
      ),
      fields: [
        {
          name: 'themePreference',
          label: t('Theme'),
          kind: 'choice',
          choices: { system: t('Same as this device'), light: t('Light'), dark: t('Dark') },
        },
        {
          name: 'languagePreference',
          label: t('Preferred language'),
          kind: 'choice',
          choices: { en: t('English'), ar: t('Arabic') },
        },
        { name: 'propertyUpdates', label: t('Property updates'), kind: 'switch' },
        { name: 'emailAlerts', label: t('Email alerts'), kind: 'switch' },
        { name: 'pushNotifications', label: t('Push notifications'), kind: 'switch' },
        { name: 'dnd', label: t('Do not disturb'), kind: 'switch' },
      ],
    },
  ];
}
