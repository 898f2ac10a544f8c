// Our own numerals, since a picture cannot use the page's fonts. Each is a stroke in a box of 10 by 14.
import { line, place } from './svg';

const DIGITS = [
  'M5 .6C1.9 .6 1.1 4 1.1 7s.8 6.4 3.9 6.4S8.9 10 8.9 7 8.1.6 5 .6Z',
  'M2.4 3.2 6 .7V13.3',
  'M1.3 3.6C1.8-.5 8.6-.4 8.6 4 8.6 7 3.6 9.4 1.3 13.2H8.9',
  'M1.6 2.3C3.4-.4 8.3.2 8.3 3.6 8.3 5.6 6.6 6.6 4.6 6.6 7 6.6 8.8 7.7 8.8 10 8.8 13.8 3 14.4 1.2 11.5',
  'M7.3 13.3V.7L.8 9.8H9.4',
  'M8.3.8H2.5L1.9 6.4C4.6 4.4 8.8 5.4 8.8 9.3 8.8 13.9 3 14.4 1.3 11.6',
  'M7.9 1.3C3.8-.9 1.1 2.6 1.1 8.2 1.1 15 8.9 14.9 8.9 9.4 8.9 4.5 2 4.5 1.1 8.8',
  'M1.1.8H8.9L3.8 13.3',
  'M5 6.6C.4 6.4.4.6 5 .6S9.6 6.4 5 6.6C-.2 6.8-.2 13.4 5 13.4S10.2 6.8 5 6.6Z',
  'M2.1 12.7C6.2 14.9 8.9 11.4 8.9 5.8 8.9-1 1.1-.9 1.1 4.6 1.1 9.5 8 9.5 8.9 5.2',
];
const ADVANCE = 11.6;

/** A whole number, centred on a point. */
export function numeral(value: number, x: number, y: number, height: number, colour: string): string {
  const digits = [...String(value)].map(Number);
  const left = -5 - ((digits.length - 1) * ADVANCE) / 2;
  return place(
    x,
    y,
    height / 14,
    ...digits.map((digit, i) => place(left + i * ADVANCE, -7, 1, line(DIGITS[digit], colour, 2.6))),
  );
}
