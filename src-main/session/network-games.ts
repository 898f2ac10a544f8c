// Puts the games of the window's room on its stage.
import { message } from '@shared/message';
import { NetworkPlan, type NetworkStatus } from '@shared/network';
import type { Settings } from '@shared/settings';
import type { Notice } from '@shared/table';
import type { Match } from '../match/match';
import type { MoveExchange } from '../network/client/move-exchange';
import type { PlayerBook } from '../players/book';
import type { Autosaves } from '../storage/autosaves';
import { peersIn } from '../storage/known-peers';
import { seatKeyIn } from '../storage/seat-key';
import type { SettingsFile } from '../storage/settings-file';
import type { Desktop } from './desktop';
import { LobbyController } from './lobby-controller';
import type { Seating } from './seating';
import type { Stage } from './stage';

export interface NetworkParts {
  stage: Stage;
  settings: SettingsFile;
  autosaves: Autosaves;
  seating: Seating;
  desktop: Desktop;
  players: PlayerBook;
  profile: string;
  notify(notice: Notice): void;
  changeSettings(change: (settings: Settings) => Partial<Settings>): void;
}

export class NetworkGames {
  readonly lobby: LobbyController;
  private dateNames?: (match: Match) => void;

  constructor(private readonly parts: NetworkParts) {
    const { stage, settings, desktop, notify } = parts;
    this.lobby = new LobbyController(peersIn(settings), {
      showLobby: (lobby) => desktop.emit({ type: 'lobby', lobby }),
      started: (exchange, status) => this.take(exchange, status),
      statusChanged: () => stage.current?.publish(),
      notify,
    });
  }

  connect(plan: NetworkPlan, secret: string): Promise<void> {
    const { stage, settings, players, profile, changeSettings } = this.parts;
    return stage.inTurn(async () => {
      if (!(await stage.clear())) return;
      // Only the keys that we know, so that the window cannot have a secret stored.
      const known = Object.entries(plan).filter(([key]) => Object.hasOwn(NetworkPlan.properties, key));
      // The administrator's relay is not stored either, so that a new one reaches this user.
      const server = plan.server === settings.defaults.relay ? '' : plan.server;
      changeSettings(({ network }) => ({ network: { ...network, ...Object.fromEntries(known), server } }));
      this.dateNames = await players.nameDater();
      await this.lobby.open(plan, secret, await seatKeyIn(profile));
    });
  }

  /** In a series, a game takes the place of the one before, unless that would be lost. */
  private take(exchange: MoveExchange, status: () => NetworkStatus): void {
    const { stage } = this.parts;
    const earlier = stage.current;
    if (!earlier) return this.put(exchange, status);
    void stage.inTurn(async () => {
      if (stage.current !== earlier) return;
      if (!(await stage.mayLose(earlier))) return this.lobby.leaveRoom();
      await earlier.close();
      this.put(exchange, status);
    });
  }

  private put(exchange: MoveExchange, network: () => NetworkStatus): void {
    const { stage, autosaves, seating, notify } = this.parts;
    const { match, seat, follower, deal } = exchange;
    this.dateNames?.(match);
    const path = autosaves.newPath();
    const own = seat === null ? null : exchange.seatFor(seating.ownPlayerOf(match, seat, path));
    stage.put({
      match,
      opening: own ? { as: 'live', own } : { as: 'watch' },
      autosave: { path, isStored: false },
      network,
    });
    void follower.stopped
      .then(() => own?.player.finish?.())
      .then(() => stage.current?.match === match && stage.current.publish());
    void follower.stopped.then((cause) => {
      if (!cause) return;
      const text = Object.entries(follower.advice)
        .flatMap(([name, choice]) => deal.codec?.peers?.describeChoice(name, choice) ?? [])
        .reduce(
          (first, setting) => message('both', { first, second: message('peer.otherDialect', { setting }) }),
          cause,
        );
      notify({ kind: 'problem', text });
      // The others should not wait for us.
      if (own && stage.current?.match === match) void this.lobby.leaveRoom();
    });
  }
}
