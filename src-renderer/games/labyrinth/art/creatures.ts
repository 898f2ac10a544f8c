// Treasures 13 to 24, on the movable tiles.
import { disc, line, shape } from '../../../art/svg';
import { ball, eye, GOLD, INK, oval, paired, part, pen, rod, tilted, WHITE } from './ink';

const owl =
  paired(rod('M5 18V21', GOLD, 2.4)) +
  part('M-14-21-6-15H6L14-21C22 6 14 19 0 19S-22 6-14-21Z', '#96602f') +
  shape('M-9 6Q0 0 9 6 8 18 0 18T-9 6Z', '#f0d3a0') +
  paired(ball(7, -6, 6.6, GOLD), eye(7, -6, 4.6)) +
  part('M-2.6-1H2.6L0 5Z', '#f08a24');

const jester =
  ball(0, 10, 11.5, '#ffd3ab') +
  part('M0 3H-12C-12-6-16-7-20-2-21-16-6-17 0-6Z', '#d8362c') +
  part('M0 3H12C12-6 16-7 20-2 21-16 6-17 0-6Z', '#2f7fe0') +
  part('M-6 3C-7-8-4-14 0-19 4-14 7-8 6 3Z', '#3aa655') +
  paired(ball(20, 1, 3, GOLD), disc(4.4, 8, 1.5, INK)) +
  ball(0, -20, 3, GOLD) +
  pen('M-6 14Q0 20 6 14') +
  disc(0, 12, 2.3, '#d8362c');

const lizard = tilted(
  35,
  paired(rod('M3-8 11-8 13-14M3 6 11 7 13 13', '#58b83a', 2.4)),
  part('M0-26C8-21 6-15 4-13 8-4 7 6 3 12 2 20-4 27-14 23-6 22-4 17-4 11-7 5-8-4-4-13-6-15-8-21 0-26Z', '#58b83a'),
  paired(eye(3.4, -19, 2.2)),
  line('M0-8v.1M0-2v.1M0 4v.1', '#f4ef6a', 3),
);

const beetle =
  paired(pen('M11-3 19-8M13 5H21M10 13 17 20M3-16 8-22', 2.2)) +
  ball(0, -11, 7, '#3a3040') +
  oval(0, 5, 14, 15, '#e0342a') +
  pen('M0-10V20') +
  paired(disc(6, -2, 2.6, INK), disc(8, 6, 2.6, INK), disc(5, 13, 2.2, INK), disc(3, -14, 1.3, WHITE));

const genie =
  part('M-22 12Q-14 13-11 15H9C20 9 22 21 11 21H-8Q-14 19-22 12Z', GOLD) +
  part('M-11-6H13C13 4 2 5-4 9-10 13-15 12-20 10-8 8-13 0-11-6Z', '#3fb4ee') +
  rod('M-11-4Q1 4 13-4', '#3fb4ee', 3.6) +
  ball(1, -12, 7, '#6fd0ff') +
  part('M-7-14C-9-26 11-26 9-14Q1-17-7-14Z', '#a53fc4') +
  pen('M-1.6-11.6v.1M3.6-11.6v.1', 2) +
  pen('M-1-8.4Q1-7 3-8.4', 1);

const goblin =
  paired(part('M10-1 23-8Q22 6 11 10Z', '#8fc43e')) +
  oval(0, 6, 13.5, 14, '#8fc43e') +
  part('M-14-2C-12-18 2-25 14-20 8-16 11-8 14-2Q0-7-14-2Z', '#8a4b26') +
  paired(eye(5.6, 3, 3.4)) +
  part('M-8 11Q0 21 8 11Z', '#5b1c24') +
  paired(shape('M2 11.4H6L4 15Z', WHITE));

const snake =
  rod('M-19 17C-4 22 16 20 16 12 16 3-13 10-13-2-13-8-6-12 2-13', '#f0982a', 6) +
  line('M-19 17C-4 22 16 20 16 12 16 3-13 10-13-2-13-8-6-12 2-13', '#7a2f14', 6, {
    'stroke-dasharray': '2 6',
    'stroke-linecap': 'butt',
  }) +
  line('M14-13h5l3-3m-3 3 3 3', '#d8362c', 1.6) +
  oval(6, -14, 9, 6.4, '#f0982a') +
  eye(7, -16, 2.6);

const ghost =
  part(
    'M-14 20V4C-22 2-23-4-21-7L-14-5C-15-26 15-26 14-5L21-7C23-4 22 2 14 4V20L9 15 4.6 20 0 15-4.6 20-9 15Z',
    '#e4f3ff',
  ) +
  paired(oval(5, -8, 1.8, 3, INK)) +
  oval(0, 2, 2.6, 3.6, '#5a78b8');

const bat =
  paired(part('M4-4Q12-4 16-14 25-4 23 9 18 3 15 10 10 4 4 12Z', '#6b4aa8')) +
  part('M-7-15-3-9H3L7-15C9 0 6 14 0 15-6 14-9 0-7-15Z', '#3d2f5c') +
  paired(disc(3, -4, 1.8, GOLD), shape('M1 1H3.4L2.2 4.4Z', WHITE));

const spider =
  line('M0-23V-8', '#7d7390', 1.2) +
  paired(pen('M6-2 13-14 19-10M8 1 17-5 22 1M8 5 18 5 21 13M6 8 13 13 13 21', 2.4)) +
  ball(0, -2, 9.5, '#33283d') +
  ball(0, 9, 6.4, '#33283d') +
  line('M0-8V1M-3.4-4.6H3.4', WHITE, 1.8) +
  paired(eye(2.6, 9.6, 2.3));

const rat =
  rod('M14 10C27 8 22-8 14-14', '#f4a0ae', 1.8) +
  rod('M-6 12-9 16M9 12 6 16', '#f4a0ae', 2.2) +
  part('M-22 5C-17-2-12-5-6-4 4-14 19-5 17 7 16 14-4 15-10 10Z', '#939aa6') +
  ball(-7, -7, 5.6, '#f4a0ae') +
  disc(-14, 2, 1.6, INK) +
  ball(-21.6, 5, 1.6, '#ee5f7e') +
  pen('M-18 7-21 12M-16 8-16 13', 0.9);

const moth =
  paired(
    part('M2 1C18 0 20 12 12 18 6 20 3 12 2 1Z', '#f7b8d8'),
    part('M2-3C8-14 18-18 23-14 23-2 14 5 2 3Z', '#e874b4'),
    ball(14, -7, 3.4, GOLD),
    pen('M1-10Q3-19 8-20'),
  ) + oval(0, 1, 3.4, 12, '#6b4a3a');

export const CREATURES = [owl, jester, lizard, beetle, genie, goblin, snake, ghost, bat, spider, rat, moth];
