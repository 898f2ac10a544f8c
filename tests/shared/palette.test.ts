// The seats' colours stay apart for the three kinds of colour blindness, as Machado, Oliveira and Fernandes model them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { subsets } from '../../src-main/base/lists';

const EYES = {
  usual: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
/** From linear sRGB to XYZ, relative to white. */
const TO_XYZ = [
  [0.4339, 0.3762, 0.1899],
  [0.2126, 0.7152, 0.0722],
  [0.0177, 0.1095, 0.8728],
];

const times = (matrix, vector) => matrix.map((row) => row.reduce((sum, value, i) => sum + value * vector[i], 0));

function labOf(hex, eye) {
  const linear = hex
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((v) => (v <= 0.04045 ? v / 12.92 : ((v + 0.055) / 1.055) ** 2.4));
  const seen = times(eye, linear).map((value) => Math.min(1, Math.max(0, value)));
  const [x, y, z] = times(TO_XYZ, seen).map((v) => (v > 0.008856 ? Math.cbrt(v) : 7.787 * v + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const seats = [
  ...readFileSync('src-renderer/styles/tokens.css', 'utf8').matchAll(/--seat-\d: light-dark\(#(\w+), #(\w+)\)/g),
];

test.for(Object.entries(EYES))(
  'with %s eyes, any two of the seven seats differ by 15 in CIELAB, in both themes',
  ([, eye]) => {
    expect(seats).toHaveLength(7);
    for (const theme of [1, 2])
      for (const [a, b] of subsets(
        seats.map((seat) => labOf(seat[theme], eye)),
        2,
      ))
        expect(Math.hypot(...a.map((value, i) => value - b[i]))).toBeGreaterThan(15);
  },
);
