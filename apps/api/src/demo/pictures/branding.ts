import { circle, dice, lightFor, rect, times } from './drawing';

const drawing = (width: number, height: number, ...parts: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.join('')}</svg>`;

export function agencyLogo(seed: number): string {
  const { water, sun } = lightFor(seed);
  const roll = dice(seed);
  const bars = times(3, (index) => {
    const height = roll(70, 140);
    return rect(62 + index * 42, 185 - height, 32, height, sun, 'rx="4"');
  });
  return drawing(240, 240, rect(0, 0, 240, 240, water), bars);
}

export function skylineCover(seed: number): string {
  const { sky, sun, far, shade, glass, water } = lightFor(seed);
  const roll = dice(seed);
  const distant = times(30, (index) => rect(index * 41, roll(150, 240), 36, 200, far));
  const near = times(17, (index) => {
    const [x, top] = [index * 72 + roll(0, 14), roll(80, 230)];
    return (
      rect(x, top, 46, 300 - top, shade) +
      times(Math.floor((290 - top) / 14), (floor) =>
        rect(x + 6, top + 8 + floor * 14, 34, 5, glass),
      )
    );
  });
  const gradient = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${sky[0]}"/><stop offset="1" stop-color="${sky[1]}"/></linearGradient>`;
  return drawing(
    1200,
    343,
    gradient,
    rect(0, 0, 1200, 300, 'url(#sky)'),
    circle(930, 90, 38, sun),
    distant,
    near,
    rect(0, 300, 1200, 43, water),
  );
}
