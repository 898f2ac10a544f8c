import board from './board';
import check from './client-check';
import coach from './coach';
import day from './day';
import device from './device';
import learning from './learning';
import main from './main';
import menu from './menu';
import pad from './pad';
import players from './players';
import study from './study';
import window from './window';

export const common = { ...main, ...window, ...pad, menu, study, coach, learning, players, board, day, device, check };

// Each game's words stand under its id.
export { default as faraway } from './faraway';
export { default as labyrinth } from './labyrinth';
