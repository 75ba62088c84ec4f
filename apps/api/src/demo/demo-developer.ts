import { updateProfile } from '../modules/profiles';
import type { DemoSite } from './demo-site';
import { skylineCover } from './pictures/branding';

export async function seedDeveloper({ db, accounts, picture }: DemoSite): Promise<void> {
  await updateProfile(db, accounts.developer.id, {
    description: 'A demo developer. Neither it nor its projects exist.',
    firstName: 'Demo',
    lastName: 'Contact',
    businessEmail: 'projects@example.com',
    contactNumber1: '+971 4 200 0030',
    address: 'Office 3001, Business Bay, Dubai',
    city: 'Dubai',
    country: 'United Arab Emirates',
    ded: 'DEMO-300',
    industryStartYear: 2009,
    webUrl: 'https://example.com',
    coverImageURL: await picture(skylineCover(1)),
  });
}
