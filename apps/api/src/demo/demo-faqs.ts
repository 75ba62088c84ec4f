import { LISTING_STATUS } from '@agent-panel/domain/listings';
import { createFaq } from '../modules/faqs';
import type { DemoSite } from './demo-site';

const FAQS = [
  {
    question: 'When can I view it?',
    answer: 'Any day between 10 am and 7 pm, with two hours of notice.',
  },
  {
    question: 'Is parking included?',
    answer: 'Yes. The covered bays come with the property, and visitors park free.',
  },
  {
    question: 'Are pets allowed?',
    answer: 'Cats and small dogs are welcome once they are registered with the community.',
  },
];

export async function seedFaqs({ db, accounts }: DemoSite): Promise<void> {
  const listings = await db
    .selectFrom('listings')
    .select('id')
    .where('agentId', '=', accounts.agent.id)
    .where('statusId', '=', LISTING_STATUS.public)
    .orderBy('id', 'desc')
    .limit(4)
    .execute();
  for (const { id } of listings) {
    for (const faq of FAQS)
      await createFaq(db, accounts.agent, { ...faq, faqType: 'PROPERTY', itemId: id });
  }
}
