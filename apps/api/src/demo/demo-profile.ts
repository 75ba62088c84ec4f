import { addClientReview } from '../modules/client-reviews';
import { updateProfile } from '../modules/profiles';
import { hoursAgo } from './demo-clock';
import { demoArea } from './demo-places';
import type { DemoSite } from './demo-site';
import { skylineCover } from './pictures/branding';

const REVIEWS: [rating: number, text: string][] = [
  [
    5,
    'Found us a two-bed in the Marina within a week, and came to the transfer with every paper ready.',
  ],
  [4.6, 'Honest about the service charges before we asked. That saved us from the wrong building.'],
  [4, 'Quick on WhatsApp and on time for every viewing. Parking took a while to confirm.'],
  [5, 'تعامل راقٍ ومتابعة ممتازة حتى استلام المفاتيح.'],
  [5, 'Sold our townhouse above the asking price while we were abroad.'],
  [3, 'The flat was as described, but the tenancy contract needed two corrections.'],
  [4.5, 'Explained the payment plan line by line.'],
  [5, 'Arranged video viewings around our time zone.'],
  [2, 'The unit we wanted had gone by the day of the viewing.'],
  [4, 'Negotiated four cheques in place of two.'],
  [5, 'Knew every tower in the area, and which ones face building sites.'],
  [4.2, 'A smooth handover, with the snag list followed up.'],
];

export async function seedProfile({ db, accounts, picture }: DemoSite): Promise<void> {
  const agentId = accounts.agent.id;
  await updateProfile(db, agentId, {
    description:
      'A demo profile. I help families and investors to buy, sell and rent along the Dubai waterfront.',
    businessEmail: 'sales@example.com',
    mobile: '+971 50 000 0001',
    contactNumber1: '+971 4 200 0010',
    whatsappNumber: '+971 50 000 0001',
    address: 'Office 1204, Marina, Dubai',
    city: 'Dubai',
    brn: 'DEMO-001',
    orn: 'DEMO-100',
    industryStartYear: 2016,
    webUrl: 'https://example.com',
    linkedinUrl: 'https://example.com/linkedin',
    nationality: 1,
    languages: [1, 2],
    areas: ['Marina', 'JBR', 'Palm Jumeirah'].map((name) => demoArea(name).id),
    coverImageURL: await picture(skylineCover(1)),
  });

  for (const [index, [rating, review]] of REVIEWS.entries()) {
    const createdAt = hoursAgo(24 * (3 + 11 * index)).toISOString();
    await addClientReview(db, {
      agentId,
      rating,
      review,
      createdAt,
      authorName: `Demo Client ${index + 1}`,
      status: 'APPROVED',
    });
  }
  await addClientReview(db, {
    agentId,
    rating: 5,
    review: 'Patient with first-time buyers.',
    authorName: 'Demo Client 13',
  });
}
