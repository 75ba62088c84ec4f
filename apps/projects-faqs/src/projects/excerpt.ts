const EXCERPT_LENGTH = 120;

/** The start of a description, as plain text. */
export function excerpt(html: string | null): string {
  // Without the spaces, the last word of one paragraph would run into the first of the next.
  const spaced = (html ?? '').replace(/<(\/(p|li|h\d|blockquote)|br)\b/g, ' $&');
  const text = new DOMParser()
    .parseFromString(spaced, 'text/html')
    .body.textContent.replace(/\s+/g, ' ')
    .trim();
  const characters = [...text];
  return characters.length > EXCERPT_LENGTH
    ? `${characters.slice(0, EXCERPT_LENGTH).join('').trimEnd()}...`
    : text;
}
