import sharp from 'sharp';

export function picture(width = 60, height = 40) {
  return sharp({ create: { width, height, channels: 3, background: '#3b82a6' } });
}

/** A multipart body with the file in the field `file`, after any other fields. */
export function fileForm(bytes, name, type, fields = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.append(field, value);
  form.append('file', new File([bytes], name, { type }));
  return form;
}
