import type { Notice } from '../notifications';

export function inquiryNotice(id: number, about: string, from: string): Notice {
  return {
    kind: 'inquiry',
    title: 'New inquiry about {{name}}',
    link: `?section=inquiries&open=${id}`,
    subjectId: id,
    subjectName: about,
    detail: from,
  };
}
