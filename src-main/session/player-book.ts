// The players of one profile, for one window.
import { basename, join } from 'node:path';
import { message } from '@shared/message';
import { printable, shorten } from '@shared/names';
import { playerKey } from '@shared/players';
import { Refusal } from '../base/refusal';
import { Changes } from '../players/changes';
import type { Ledger, Player } from '../players/ledger';
import { onFile } from '../storage/file-errors';
import type { GameList } from '../storage/game-list';
import { writeAtomically } from '../storage/write-file';
import type { FileChooser } from './file-chooser';
import type { Handlers } from './handlers';
import type { FileHooks } from './own-files';

// Most starts of the app need none of it.
const load = () => import('../players');

export class PlayerBook {
  private readonly changes: Changes;
  private last: { edition: string; ledger: Ledger } | null = null;

  constructor(
    profile: string,
    private readonly games: GameList,
    private readonly files: FileChooser,
    private readonly hooks: FileHooks,
  ) {
    this.changes = new Changes(join(profile, 'players'), (problem) => hooks.report(problem));
  }

  get handlers() {
    return {
      players: async () => {
        const [{ ledger, unread }, { lineOf }] = await Promise.all([this.soFar(), load()]);
        return { players: ledger.players.map(lineOf), unread };
      },
      profile: async ({ name, game, filter, most }) =>
        (await load()).profileOf((await this.soFar()).ledger.find(name), game, filter, most),
      changePlayer: ({ from, to }) => this.change(from, to && to.trim()),
      exportHistory: ({ name }) => this.export(name),
    } satisfies Partial<Handlers>;
  }

  /** Waits until all games are read. */
  async find(name: string): Promise<Player | undefined> {
    const { ledger, unread } = await this.soFar();
    if (unread === 0) return ledger.find(name);
    await this.games.settled();
    return (await this.soFar()).ledger.find(name);
  }

  private async soFar(): Promise<{ ledger: Ledger; unread: number }> {
    const [known, changes, players] = await Promise.all([this.games.known(), this.changes.all(), load()]);
    const edition = JSON.stringify([known.edition, changes]);
    if (this.last?.edition !== edition) this.last = { edition, ledger: new players.Ledger(known.games, changes) };
    return { ledger: this.last.ledger, unread: known.unread };
  }

  private async existing(name: string): Promise<Player> {
    const player = await this.find(name);
    if (player) return player;
    throw new Refusal('players.unknown', { name: shorten(name) });
  }

  private async change(from: string, to: string | null): Promise<void> {
    if (to === '') throw new Refusal('players.unnamed');
    const { lastAt } = await this.existing(from);
    // Another machine's clock may be ahead of ours, and two changes must not share a moment.
    const latest = (await this.changes.all()).at(-1)?.at ?? 0;
    await this.changes.add(from, to, Math.ceil(Math.max(Date.now(), lastAt, latest + 1)));
    // Or the next game would bring the old name back.
    const isTheirs = ({ name, bot }: { name: string; bot: string | null }) =>
      bot === null && playerKey(name) === playerKey(from);
    this.hooks.changeSettings(({ plans }) => ({
      plans: plans.map((plan) => ({
        ...plan,
        seats: plan.seats.flatMap((seat) => (!isTheirs(seat) ? seat : to === null ? [] : { ...seat, name: to })),
      })),
    }));
  }

  private async export(name: string): Promise<void> {
    const text = (await load()).historyCsv(await this.existing(name));
    const path = await this.files.toExport(`${shorten(name, 60).replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`);
    if (path === null) return;
    await onFile(printable(path), () => writeAtomically(path, text));
    this.hooks.inform(message('saving.done', { name: basename(path) }));
  }
}
