const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: '\u00a0' };

/** A cell's text as the HTML that a description is stored in. Markup in it stays text. */
export function textToHtml(text: string | null): string | null {
  if (text === null) return null;
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<p>${escaped.replaceAll('\n\n', '</p><p>').replaceAll('\n', '<br />')}</p>`;
}

/** The words and line breaks of a stored description, which is always sanitised HTML. */
export function htmlToText(html: string | null): string | null {
  const text = (html ?? '')
    .replace(/<br ?\/?>|(<\/p>)?<\/li>(?=<li>)/g, '\n')
    .replace(/<li>/g, '• ')
    .replace(/(<\/(p|h\d|li|ul|ol|blockquote)>)+/g, '\n\n')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity);
  return text.replace(/\r\n?/g, '\n').trim() || null;
}
