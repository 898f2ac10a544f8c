import figures from '@data/labyrinth/advice.json' with { type: 'json' };
import type { Opening } from '@shared/games/labyrinth/tiles';
import { message } from '@shared/message';
import { picture } from '../../art/svg';
import type { Advice, Piece } from '../advice';
import { homePicture, pawnPicture } from './art/pawns';
import { THINGS } from './art/things';
import { tilePicture } from './art/tile';

const [US, RIVAL, HOME] = [pawnPicture('red'), pawnPicture('blue'), homePicture('blue')];
const TREASURE = picture('-25 -25 50 50', THINGS[2]);

const tile = (open: Opening, ...things: string[]): Piece => ({
  layers: [tilePicture(open, false), ...things],
  size: 0.8,
});

const PICTURES = {
  look: [
    [tile('ES', US), tile('NS'), tile('SW', TREASURE)],
    [tile('NS'), tile('EW'), tile('NE')],
    ['', '↑', ''],
  ],
  turn: [[tile('NS'), '↻', tile('ES', US), tile('EW'), tile('SW', TREASURE)]],
  wait: [[tile('ES'), tile('EW'), tile('ESW', US), tile('NS'), tile('SW', TREASURE)]],
  shut: [[tile('NS'), tile('EW', RIVAL), tile('NS'), tile('EW', TREASURE)]],
  block: [
    [tile('ES', HOME), tile('NS'), tile('EW', RIVAL)],
    ['', '↑', ''],
  ],
};

export const advice: Advice = {
  tips: (Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((name) => ({
    title: message(`labyrinth.advice.${name}.title`),
    text: message(`labyrinth.advice.${name}.text`, figures),
    picture: PICTURES[name],
  })),
  source: message('labyrinth.advice.source', figures),
};
