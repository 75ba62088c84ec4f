const ESCAPED = /\\([,;\\])/g;

/** Android writes a name that is not ASCII as quoted-printable bytes. */
function decoded(parameters: string, value: string): string {
  if (!/quoted-printable/i.test(parameters)) return value.replace(ESCAPED, '$1');
  const bytes = value.replace(/=([\dA-F]{2})/gi, (_code, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  return Buffer.from(bytes, 'latin1').toString();
}

/** A vCard as the labelled lines that a message would have. Any other text stays as it is. */
export function withoutCardMarkup(text: string): string {
  if (!/^\s*BEGIN:VCARD/i.test(text)) return text;
  const [card = ''] = text.replace(/=\n(?==)|\n[ \t]/g, '').split(/^END:VCARD/im);
  const lines = [...card.matchAll(/^(?:\w+\.)?(FN|TEL|EMAIL)((?:;[^:\n]*)?):(.+)$/gim)];
  return lines
    .map(([, field = '', parameters = '', value = '']) => {
      const phone = /cell|waid/i.test(parameters) ? 'mobile' : 'phone';
      const label = { FN: 'name', TEL: phone, EMAIL: 'email' }[field.toUpperCase()];
      return `${label}: ${decoded(parameters, value).replace(/^tel:/, '')}`;
    })
    .join('\n');
}
