import { AUTO, NetworkPlan, TURN_LIMIT_MS } from '@shared/network';
import { MAX_THINK_MS } from '@shared/pace';
import { Settings } from '@shared/settings';
import { DIALECT_SWITCHES, GAME_IDS } from '../games/lookup';

export const DEFAULT_NETWORK_PLAN: NetworkPlan = {
  role: 'guest',
  server: '',
  address: '',
  room: '',
  name: '',
  game: GAME_IDS[0],
  bot: null,
  thinkMs: MAX_THINK_MS,
  /** The known course client loses a message that comes during its animation. */
  pauseMs: 2500,
  limitMs: TURN_LIMIT_MS,
  dialect: Object.fromEntries(DIALECT_SWITCHES.map(({ name }) => [name, AUTO])),
};

export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  language: 'system',
  speed: 'normal',
  theme: 'system',
  textSize: 'normal',
  sound: false,
  volume: 50,
  showLog: false,
  showScores: false,
  offerLessons: true,
  reviewsInBackground: true,
  bots: [],
  formerBots: [],
  network: DEFAULT_NETWORK_PLAN,
  peers: [],
  deviceAddress: '',
  lastFolder: '',
  recentFiles: [],
  plans: [],
};
