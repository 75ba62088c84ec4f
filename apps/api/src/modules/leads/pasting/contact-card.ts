import { cardsIn } from '@agent-panel/validation/import';

/** A vCard as the labelled lines that a message would have. Any other text stays as it is. */
export function withoutCardMarkup(text: string): string {
  if (!/^\s*BEGIN:VCARD/i.test(text)) return text;
  const [card = []] = cardsIn(text);
  return card
    .flatMap(({ field, parameters, parts: [value] }) => {
      const phone = /cell|waid/i.test(parameters) ? 'mobile' : 'phone';
      const label = { FN: 'name', TEL: phone, EMAIL: 'email' }[field];
      return label && value ? `${label}: ${value.replace(/^tel:/, '')}` : [];
    })
    .join('\n');
}
