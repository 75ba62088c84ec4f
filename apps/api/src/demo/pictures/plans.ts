import { circle, dice, HEIGHT, rect, svg, times, WIDTH } from './drawing';

const WALL = 'stroke="#334155" stroke-width="9"';
const FURNITURE = 'rx="8" stroke="#94a3b8" stroke-width="3"';

export function floorPlan(bedrooms: number): string {
  const count = Math.min(Math.max(bedrooms, 1), 4);
  const width = 960 / count;
  const bedroom = (index: number): string => {
    const x = 120 + index * width;
    return [
      rect(x, 90, width, 270, '#eef4f3', WALL),
      rect(x + width / 2 - 55, 104, 130, 160, '#fff', FURNITURE),
      rect(x + width / 2 - 43, 114, 106, 32, '#dbe7e5', FURNITURE),
      `<path d="M${x + 20} 360v-60a60 60 0 0 1 60 60" fill="#fff" stroke="#94a3b8" stroke-width="3"/>`,
    ].join('');
  };
  return svg(
    rect(0, 0, WIDTH, HEIGHT, '#fff'),
    rect(120, 360, 600, 350, '#faf6ee', WALL),
    rect(720, 360, 360, 190, '#f1f5f9', WALL),
    rect(720, 550, 360, 160, '#e6f2f8', WALL),
    times(count, bedroom),
    rect(160, 600, 260, 76, '#fff', FURNITURE),
    rect(220, 510, 140, 56, '#fff', FURNITURE),
    circle(570, 520, 62, '#e5d9c3'),
    rect(740, 378, 322, 52, '#fff', FURNITURE),
    rect(900, 620, 160, 70, '#fff', FURNITURE),
  );
}

export function siteLayout(seed: number): string {
  const roll = dice(seed);
  const plot = (index: number): string =>
    rect(
      70 + (index % 6) * 182,
      index < 6 ? 70 : 560,
      roll(110, 150),
      roll(110, 170),
      index === seed % 12 ? '#0f766e' : '#d9d2c3',
      'rx="8"',
    );
  return svg(
    rect(0, 0, WIDTH, HEIGHT, '#e7efdd'),
    times(2, (index) => rect(0, 265 + index * 230, WIDTH, 40, '#b9bfc6')),
    times(12, plot),
    rect(380, 340, 440, 120, '#8fd0de', 'rx="60"'),
    times(22, (index) =>
      circle(roll(30, 320) + (index % 2) * 850, roll(335, 465), roll(12, 22), '#76a86b', 0.85),
    ),
  );
}
