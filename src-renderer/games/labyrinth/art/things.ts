// Treasures 1 to 12, on the fixed tiles.
import { disc, line, place, shape } from '../../../art/svg';
import { ball, GOLD, INK, oval, paired, part, pen, rod, STEEL, tilted, WHITE, WOOD } from './ink';

const skull =
  part('M-9 19V11C-21 6-20-20 0-20S21 6 9 11V19Z', WHITE) +
  paired(disc(7, -2, 5, INK), pen('M3 19V13')) +
  shape('M0 3-3 9H3Z', INK);

const sword = tilted(
  42,
  part('M0-29 4.5-22V10H-4.5V-22Z', STEEL),
  line('M0-21V8', '#7d8fa3', 1.4),
  rod('M0 12V22', WOOD, 3.5),
  rod('M-10 11H10', GOLD, 3.5),
  ball(0, 25, 3.6, GOLD),
);

const bagOfGold =
  part('M-6-10-11-20Q-5-17 0-20 5-17 11-20L6-10C24 2 22 20 0 20S-24 2-6-10Z', '#b9793a') +
  rod('M-7-10H7', '#d8362c', 2.4) +
  ball(0, 6, 8, GOLD) +
  pen('M0 2V10', 2.2) +
  ball(16, 17, 4.6, GOLD);

const key = (colour: string) =>
  rod('M0 4V25M0 24H6M0 18H5', colour, 2.8) + ball(0, 1, 5.4, colour) + disc(0, 1, 2, INK);
const keys =
  rod('M0-5a8 8 0 1 1 .1 0', STEEL, 2) +
  place(-6, -6, 1, tilted(26, key(GOLD))) +
  place(6, -6, 1, tilted(-24, key('#e98b3c')));

const sombrero =
  part('M-23 2C-20 20 20 20 23 2 12 6-12 6-23 2Z', '#f0b445') +
  part('M-10 5C-8-8-6-18 0-18S8-8 10 5Q0 9-10 5Z', '#f9d576') +
  part('M-10 5-9-1Q0 2 9-1L10 5Q0 9-10 5Z', '#d8362c') +
  line('M-17 8l4 4 4-2 4 4 5-2 5 2 4-4 4 2 4-4', '#1f8a4c', 2);

const helmet =
  part('M0-12C-2-24 14-27 21-14 14-17 8-16 5-10Z', '#d8362c') +
  part('M-14 21V0C-14-19 14-19 14 0V21Q0 16-14 21Z', STEEL) +
  part('M-16-3Q0-7 16-3V8L0 14-16 8Z', '#8fa2b6') +
  paired(pen('M3 0H12', 2.8), pen('M4 6V9M9 5V7'));

const book =
  part('M-22-12V16L0 19 22 16V-12Z', '#8a2fa8') +
  paired(
    part('M0-11Q8-19 19-16V12Q8 10 0 16Z', WHITE),
    line('M4-7Q9-11 15-10M4-1Q9-5 15-4M4 5Q9 1 15 2', '#7d7390', 1.4),
  );

const crown =
  part('M-16 16-20-10-9 1 0-16 9 1 20-10 16 16Z', GOLD) +
  part('M-17 10H17L16 17H-16Z', '#d8362c') +
  paired(ball(20, -12, 3, WHITE)) +
  ball(0, -18, 3, WHITE) +
  ball(0, 3, 3.2, '#2f8fe6');

const chest =
  part('M-20 17V-4C-20-20 20-20 20-4V17Z', WOOD) +
  paired(part('M10 17V-14.4L15-12V17Z', GOLD)) +
  pen('M-20-1H20', 2.2) +
  part('M-4.5-5H4.5V7H-4.5Z', GOLD) +
  pen('M0 0V3', 2.2);

const candle = (x: number, y: number) =>
  place(x, y, 1, part('M-2.6 0V-9H2.6V0Z', WHITE), part('M0-19C5-13 3-10 0-10S-5-13 0-19Z', '#ff8a2a'));
const candlestick =
  rod('M-15 1C-15 14 15 14 15 1M0-2V18', GOLD, 2.8) +
  part('M-10 22Q0 12 10 22Z', GOLD) +
  candle(-15, 1) +
  candle(15, 1) +
  candle(0, -3);

const map =
  part('M-20-15-7-18 7-14 20-18V15L7 18-7 14-20 18Z', '#f3d9a0') +
  shape('M-19-3Q-8-2-9-16L-19-14Z', '#69b5e0') +
  line('M-14 11C-4 14-6-2 5 1', '#6b4220', 2, { 'stroke-dasharray': '2 3.6' }) +
  line('M7-9 15-1M15-9 7-1', '#d8362c', 3.2);

const ring =
  rod('M0-6a13 13 0 1 0 .1 0', GOLD, 4.4) +
  part('M-6-21H6L11-14 0-3-11-14Z', '#ee3f6e') +
  line('M-9-14H9', '#ffc2d3', 1.4) +
  oval(0, -4, 4, 2, GOLD);

export const THINGS = [skull, sword, bagOfGold, keys, sombrero, helmet, book, crown, chest, candlestick, map, ring];
