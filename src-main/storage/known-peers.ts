import type { Quirks } from '@shared/network';
import type { SettingsFile } from './settings-file';

const MOST_PEERS = 200;

/** What the programs behind these names did last time. */
export interface PeerMemory {
  recall(game: string, names: string[]): Quirks;
  remember(game: string, names: string[], quirks: Quirks): void;
}

export function peersIn(settings: SettingsFile): PeerMemory {
  return {
    recall: (game, names) =>
      settings.current.peers
        .filter((peer) => peer.game === game && names.includes(peer.name))
        .reduceRight((all, { habits }) => ({ ...all, ...habits }), {}),
    remember: (game, names, quirks) =>
      void settings.update(({ peers }) => {
        const earlier = names.map((name) => peers.find((peer) => peer.game === game && peer.name === name));
        const met = names.map((name, i) => ({ name, game, habits: { ...earlier[i]?.habits, ...quirks } }));
        return { peers: [...met, ...peers.filter((peer) => !earlier.includes(peer))].slice(0, MOST_PEERS) };
      }),
  };
}
