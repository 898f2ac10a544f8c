// The three treasures that only the boxed game has.
import { disc, line, shape } from '../../../art/svg';
import { ball, eye, GOLD, INK, paired, part, pen, rod, WHITE } from './ink';

const emerald =
  part('M-11-15H11L21-4 0 21-21-4Z', '#1fae6a') +
  shape('M-11-15H11L7-4H-7Z', '#9df0c2') +
  shape('M-7-4H7L0 21Z', '#4fd693') +
  shape('M21-4H7L0 21Z', '#0f7d4c') +
  pen('M-11-15H11L21-4 0 21-21-4ZM-21-4H21M-11-15-7-4 0 21 7-4 11-15') +
  line('M17-21v7M13.5-17.5h7', GOLD, 1.8);

const fairy =
  paired(
    part('M2-2C8-22 25-20 20-7 18-2 10 0 2-2Z', '#bfeaff'),
    part('M2 0C12-1 21 4 17 11 12 15 5 8 2 0Z', '#e3d2ff'),
    rod('M3 15V21', '#ffd3ab', 2),
  ) +
  part('M-3-5H3L11 16Q0 20-11 16Z', '#ef5fa7') +
  part('M-8-5C-12-24 12-24 8-5Z', GOLD) +
  ball(0, -11, 5.6, '#ffd3ab') +
  paired(disc(2.2, -11.4, 1, INK)) +
  pen('M-1.6-8.6Q0-7.4 1.6-8.6', 1) +
  rod('M-3 1-15-2', WHITE, 1.2) +
  part('M-18-9l1.6 3.8 4 .4-3 2.6 1 4-3.6-2.2-3.6 2.2 1-4-3-2.6 4-.4Z', GOLD);

const dragon =
  part('M1 2 5-21Q9-14 16-17 16-10 23-9 17-4 19 2Z', '#f39b3a') +
  pen('M3 0 16-17M4 1 23-9', 1) +
  rod('M8 13C20 20 24 12 20 8', '#c9352c', 3.4) +
  paired(rod('M5 15V20H2', '#c9352c', 3)) +
  part('M-10-8-3-12C0-4 3-1 9 1 16 5 13 17 1 17-11 17-11 5-10-8Z', '#c9352c') +
  shape('M-9-2C-10 9-8 16 1 16-4 11-6 5-6-4Z', '#ffd98a') +
  part('M-5-17 0-23-1-14Z', WHITE) +
  part('M-22-13-12-16C-7-21 0-17-1-11-2-6-8-5-21-8Z', '#c9352c') +
  eye(-8.4, -13.4, 2.3) +
  part('M-20-5C-24-2-24 4-21 7-20 3-18 4-17 6-15 1-16-3-20-5Z', GOLD);

export const BOXED = [emerald, fairy, dragon];
