// Who is in our room, as the relay tells it.
import { isSameName } from '@shared/names';
import type { NetworkPlan } from '@shared/network';
import { without } from '../../base/lists';
import { Refusal } from '../../base/refusal';
import type { FrameOf } from '../frames';
import type { Entry } from './room-link';

/** The greeting that tells other copies of this program that they need not guess a dialect. */
export const ADAPTS = 'Hello from Spieltisch, in any dialect';

export const hosts = ({ role }: NetworkPlan): boolean => role === 'host' || role === 'local';

export class Members {
  players: string[] = [];
  spectators: string[] = [];
  /** Players whose connection has broken, and whose seats the relay keeps. */
  away: string[] = [];
  /** The other players whom the next game must wait for, and those who have asked for it. Only our relay tells. */
  lingering: string[] = [];
  eager: string[] = [];
  host: string | null = null;
  private readonly adaptive = new Set<string>();

  constructor(private readonly plan: NetworkPlan) {}

  /** Those of the others whose programs do not adapt to a dialect. */
  foreignAmong(names: string[]): string[] {
    return names.filter((name) => name !== this.plan.name && !this.adaptive.has(name));
  }

  noteEntry({ response, state }: Entry): void {
    const { role, name } = this.plan;
    const others = 'opponents' in response ? response.opponents : 'players' in response ? response.players : [];
    this.players = state?.players ?? (role === 'spectator' ? others : [...others, name]);
    if (role === 'spectator') this.spectators.push(name);
    // The course's relay takes a name twice if its capitals differ.
    if (!state && others.some((other) => isSameName(other, name))) throw new Refusal('room.nameTaken');
    this.host = hosts(this.plan) ? name : state ? state.host : (others.at(0) ?? null);
    if ('message' in response && response.message === ADAPTS && this.host) this.adaptive.add(this.host);
  }

  noteState({ away, lingering = [], eager = [] }: FrameOf<'own.RoomState'>): void {
    const { name } = this.plan;
    [this.away, this.lingering, this.eager] = [away, without(lingering, name), without(eager, name)];
  }

  noteNotification({ kind, sender, message: greeting }: FrameOf<'notification'>): void {
    for (const list of ['players', 'spectators', 'away', 'lingering', 'eager'] as const)
      this[list] = without(this[list], sender);
    if (kind === 'notification.PlayerJoinedNotification') this.players.push(sender);
    if (kind === 'notification.SpectatorJoinedNotification') this.spectators.push(sender);
    if (greeting === ADAPTS) this.adaptive.add(sender);
    else this.adaptive.delete(sender);
  }
}
