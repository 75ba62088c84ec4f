export const WIDTH = 1200;
export const HEIGHT = 800;

export interface Light {
  sky: [top: string, horizon: string];
  sun: string;
  far: string;
  wall: string;
  shade: string;
  glass: string;
  water: string;
  green: string;
}

// prettier-ignore
const LIGHTS: [Light, ...Light[]] = [
  { sky: ['#4a9fdc', '#dff1fa'], sun: '#fffbe6', far: '#a9c9de', wall: '#f6f3ec', shade: '#cfd4d6', glass: '#3f7fa8', water: '#2aa5bd', green: '#3f8a58' },
  { sky: ['#51589c', '#ffc58f'], sun: '#fff0c4', far: '#b78f9c', wall: '#f3d9bf', shade: '#b8928a', glass: '#54497a', water: '#5577a3', green: '#3d5f4c' },
  { sky: ['#0f1c42', '#46609b'], sun: '#eef2ff', far: '#2b3f70', wall: '#55658c', shade: '#34426a', glass: '#ffd98a', water: '#17386a', green: '#1c3b3c' },
  { sky: ['#86bcd0', '#fcebd0'], sun: '#fffdf2', far: '#d3c7b6', wall: '#efe0c6', shade: '#c9b08d', glass: '#3b6f78', water: '#35b0a9', green: '#5b8a4a' },
];

export const lightFor = (seed: number): Light => LIGHTS[seed % LIGHTS.length] ?? LIGHTS[0];

/** The same seed always draws the same picture. */
export function dice(seed: number): (min: number, max: number) => number {
  let state = seed * 7919 + 104_729;
  return (min, max) => {
    state = (state * 48_271) % 2_147_483_647;
    return min + (state % (max - min + 1));
  };
}

export function times(count: number, draw: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  more = '',
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
}

export function circle(x: number, y: number, radius: number, fill: string, opacity = 1): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" opacity="${opacity}"/>`;
}

export function svg(...parts: string[]): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${parts.join('')}</svg>`;
}
