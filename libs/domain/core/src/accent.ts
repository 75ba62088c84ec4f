/** Above WCAG AA's 4.5, since rounding and antd's own shades each take a little. */
const LEAST_CONTRAST = 5;
const STEP = 0.02;

const channelsOf = (hex: string): number[] =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's ratio, from 1 to 21. Colours are `#rrggbb`. */
export function contrast(one: string, other: string): number {
  const lights = [luminance(one), luminance(other)];
  return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
}

export function mixColours(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((channel, index) =>
    Math.round(channel + ((target[index] ?? 0) - channel) * share),
  );
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** The nearest darker, or on a dark background lighter, shade that can be read as text there. */
export function readableOn(background: string, accent: string): string {
  const away = luminance(background) > 0.18 ? '#000000' : '#ffffff';
  let share = 0;
  while (share < 1 && contrast(mixColours(accent, away, share), background) < LEAST_CONTRAST)
    share += STEP;
  return mixColours(accent, away, Math.min(share, 1));
}
