import { circle, dice, HEIGHT, lightFor, rect, svg, times, WIDTH, type Light } from './drawing';

function sky(seed: number, light: Light, horizon: number): string {
  const roll = dice(seed + 1);
  const sunX = roll(150, 1050);
  return [
    `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${light.sky[0]}"/><stop offset="1" stop-color="${light.sky[1]}"/></linearGradient>`,
    rect(0, 0, WIDTH, horizon, 'url(#sky)'),
    circle(sunX, 190, 95, light.sun, 0.2),
    circle(sunX, 190, 48, light.sun),
    times(24, (index) => {
      const height = roll(50, 240);
      return rect(index * 52, horizon - height, roll(34, 54), height, light.far, 'opacity=".75"');
    }),
  ].join('');
}

function palm(x: number, ground: number, height: number, { green }: Light): string {
  const frond = (index: number): string =>
    `<path d="M0 0Q45 -38 96 10Q48 -12 0 0" fill="${green}" transform="scale(${index % 2 ? -1 : 1} 1) rotate(${Math.floor(index / 2) * 28 - 58})"/>`;
  return `<path d="M${x} ${ground}q-4 ${-height / 2} 14 ${-height}" stroke="#6b5138" stroke-width="10" fill="none"/><g transform="translate(${x + 14} ${ground - height})">${times(8, frond)}</g>`;
}

export function towers(seed: number): string {
  const [light, roll, ground] = [lightFor(seed), dice(seed), 640];
  const count = roll(3, 5);
  const tower = (index: number): string => {
    const [width, height] = [roll(4, 6) * 28, roll(10, 20) * 26];
    const [x, y] = [140 + (index * 940) / count + roll(0, 24), ground - height];
    const columns = width / 28;
    const pane = (cell: number): string =>
      rect(
        x + 5 + (cell % columns) * 28,
        y + 14 + Math.floor(cell / columns) * 26,
        21,
        17,
        light.glass,
        `opacity="${roll(45, 100) / 100}"`,
      );
    return [
      rect(x + 20, y - 22, width - 36, 24, light.shade),
      rect(x + width, y + 10, 30, height - 10, light.shade),
      rect(x, y, width + 4, height, light.wall),
      times(columns * (height / 26 - 1), pane),
    ].join('');
  };
  return svg(
    sky(seed, light, ground),
    times(count, tower),
    rect(0, ground, WIDTH, HEIGHT - ground, light.water),
    rect(0, ground - 4, WIDTH, 22, light.shade),
    times(40, () =>
      rect(roll(0, WIDTH), roll(ground + 30, HEIGHT), roll(30, 130), 3, light.sun, 'opacity=".3"'),
    ),
    times(5, (index) => palm(60 + index * 265, ground, roll(70, 110), light)),
  );
}

export function villa(seed: number): string {
  const [light, roll, ground] = [lightFor(seed), dice(seed), 590];
  const upperX = roll(270, 470);
  const glazing = (x: number, y: number, count: number): string =>
    times(count, (index) => rect(x + index * 68, y, 63, 108, light.glass));
  return svg(
    sky(seed, light, ground),
    rect(0, ground, WIDTH, HEIGHT - ground, light.green),
    rect(upperX, 270, 460, 160, light.wall),
    rect(upperX - 24, 254, 508, 20, light.shade),
    rect(upperX + 350, 274, 110, 156, '#a9794f'),
    glazing(upperX + 40, 305, 4),
    rect(240, 430, 720, 160, light.wall),
    rect(212, 416, 776, 20, light.shade),
    glazing(284, 478, 5),
    rect(690, 462, 76, 128, '#7d5636'),
    glazing(800, 466, 2),
    `<path d="M200 590H1000L1130 770H70Z" fill="${light.shade}"/><path d="M290 630H910L980 745H220Z" fill="${light.water}"/>`,
    times(9, () =>
      rect(roll(300, 800), roll(645, 730), roll(40, 110), 3, light.sun, 'opacity=".45"'),
    ),
    palm(110, 620, roll(240, 320), light),
    palm(1070, 620, roll(220, 300), light),
  );
}

export function livingRoom(seed: number): string {
  const light = lightFor(seed);
  const fabric = ['#5f8b86', '#b9785a', '#5d6b8f'][seed % 3] ?? light.glass;
  return svg(
    sky(seed, light, 600),
    `<path d="M0 0H1200V600H0ZM230 90V560H1110V90Z" fill="#f1ece3" fill-rule="evenodd"/>`,
    times(5, (index) => rect(226 + index * 220, 90, 8, 470, '#3c4148')),
    rect(0, 600, WIDTH, 200, '#c8a57c'),
    times(5, (index) => rect(0, 625 + index * 38, WIDTH, 2, '#b38f67')),
    `<ellipse cx="620" cy="725" rx="400" ry="52" fill="#e9e1d2"/>`,
    rect(360, 490, 520, 130, fabric, 'rx="26"'),
    rect(325, 560, 590, 110, fabric, 'rx="26" stroke="#0002" stroke-width="3"'),
    times(3, (index) => rect(410 + index * 165, 515, 92, 72, '#f6efe2', 'rx="14"')),
    rect(500, 690, 240, 16, '#5c4330', 'rx="8"'),
    times(2, (index) => rect(530 + index * 170, 704, 10, 42, '#5c4330')),
    rect(55, 190, 120, 160, fabric, 'stroke="#fff" stroke-width="14"'),
    rect(82, 600, 70, 80, '#f8f5ef', 'rx="10"'),
    times(5, (index) => circle(88 + (index % 3) * 30, 560 - index * 20, 36, '#4d8259', 0.9)),
  );
}
