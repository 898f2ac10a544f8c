// Who plays each seat of a match. A record only names its bots; the settings alone decide what is started.
import type { Seat } from '@shared/game';
import { isLevel } from '@shared/ladder';
import { message } from '@shared/message';
import { shorten } from '@shared/names';
import { MAX_THINK_MS } from '@shared/pace';
import type { Notice } from '@shared/table';
import { askCommand } from '../bots/ask-command';
import { BotClient, GRACE_MS, PATIENT_GRACE_MS } from '../bots/client';
import { knownBot } from '../bots/known';
import { BotPlayer } from '../bots/player';
import type { Cursor } from '../match/cursor';
import type { Match } from '../match/match';
import { Person, type Player } from '../match/player';
import type { SettingsFile } from '../storage/settings-file';
import type { FaultKeeper } from './fault-keeper';

export class Seating {
  constructor(
    private readonly settings: SettingsFile,
    private readonly faults: FaultKeeper,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** For a match that is played here. */
  playersOf(match: Match): Player[] {
    const hidesLevel = (bot: string | null) => isLevel(bot) && this.settings.bots.some(({ name }) => name === bot);
    if (match.seats.some(({ bot }) => hidesLevel(bot))) match.note('stranger');
    return match.seats.map((_, seat) =>
      this.playerOf(match, seat, (bot, place) => this.faults.keep(bot, match, place)),
    );
  }

  /** For our seat in a running game. A copy of that would open with all its secrets, so a fault names its `savePath`. */
  ownPlayerOf(match: Match, seat: Seat, savePath: string): Player {
    return this.playerOf(match, seat, async (bot) => askCommand(bot, savePath, match.present.at));
  }

  /** `keepPosition` gives the command that asks the bot about the position of its fault. */
  private playerOf(
    match: Match,
    seat: Seat,
    keepPosition: (bot: string, place?: Cursor) => Promise<string | null>,
  ): Player {
    const { bot, thinkMs = MAX_THINK_MS } = match.seats[seat];
    if (bot === null) return new Person();
    const command = knownBot(bot, this.settings.bots);
    const othersWait = match.status === 'running';
    const isPatient = !othersWait && command !== null && 'builtIn' in command;
    const client = new BotClient({ command, graceMs: isPatient ? PATIENT_GRACE_MS : GRACE_MS });
    // A fault of the start shows again at the bot's turn, and is reported then.
    if (!match.present.isAtEnding) client.start({ isPatient: !othersWait }).catch(() => undefined);
    return new BotPlayer({
      client,
      thinkMs,
      onFault: async (fault, remedy, { place }) => {
        const about = { name: match.names[seat], bot: shorten(bot), fault: fault.text };
        const text = message(`bot.${remedy}`, about);
        if (othersWait) match.noteFault({ seat, kind: fault.kind, why: text, isMended: true });
        const [asking, stderr] = await Promise.all([command && keepPosition(bot, place), client.takeErrors()]);
        this.notify({ kind: 'problem', text, ...(command && { trace: { stderr, command: asking } }) });
      },
    });
  }
}
