import type { Environment, GameOffer } from '@shared/ipc';
import type { OwnBot } from '@shared/settings';
import { version } from '../../package.json';
import { GAMES } from '../games/lookup';
import { DEFAULT_SETTINGS } from '../storage/default-settings';

export const gameOffers = (ownBots: readonly OwnBot[]): GameOffer[] =>
  GAMES.map(({ rules: { id, players, pieces, defaultOptions }, bots, proofs, codec }) => ({
    id,
    players,
    pieces,
    defaultOptions,
    hasDaily: Boolean(proofs),
    hasCodec: Boolean(codec),
    bots: [...new Set([...Object.keys(bots), ...ownBots.map(({ name }) => name)])],
  }));

/** With nothing of this user's, so that any device may have it. */
export const plainEnvironment = (): Environment => ({
  settings: DEFAULT_SETTINGS,
  language: 'en',
  games: gameOffers([]),
  relay: '',
  version,
  timesPresses: !process.env.SPIELTISCH_SCRIPTED,
});
