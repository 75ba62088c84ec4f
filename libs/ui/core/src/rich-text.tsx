import type { ReactNode } from 'react';

/** Only for the API's rich-text fields, which the server sanitises before it stores them. */
export function RichText({ html }: { html: string }): ReactNode {
  return (
    <div
      dir="auto"
      style={{ overflowWrap: 'anywhere' }}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
