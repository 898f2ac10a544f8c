import board from './board';
import check from './client-check';
import coach from './coach';
import device from './device';
import learning from './learning';
import main from './main';
import menu from './menu';
import players from './players';
import study from './study';
import window from './window';

export const common = { ...main, ...window, menu, study, coach, learning, players, board, device, check };

// Each game's words stand under its id.
export { default as faraway } from './faraway';
export { default as labyrinth } from './labyrinth';
