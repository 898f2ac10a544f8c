import { message, type Message } from '@shared/message';
import { shorten } from '@shared/names';
import { MAX_THINK_MS } from '@shared/pace';
import type { Notice } from '@shared/table';
import { BotClient, GRACE_MS, PATIENT_GRACE_MS } from '../bots/client';
import type { BotFault } from '../bots/fault';
import { BotPlayer } from '../bots/player';
import type { BotCommand } from '../bots/spawn';
import { hasEnded, shortNames, type LoadedGame } from '../table/loaded-game';
import { Person, type Player } from '../table/player';

const faultText = (name: string, bot: string, { text }: BotFault, hadSuggestion: boolean): Message =>
  message(hadSuggestion ? 'bot.suggestionPlayed' : 'bot.randomPlayed', { name, bot, fault: text });

export interface Seating {
  commandOf(bot: string): BotCommand | null;
  notify(notice: Notice): void;
  /** Gives the command that asks the bot about the present position. */
  keepPosition(bot: string): Promise<string | null>;
}

/** A player for each seat. A record only names its bots; `commandOf` alone decides what is started. */
export function seatPlayers(game: LoadedGame, { commandOf, notify, keepPosition }: Seating, isLive = false): Player[] {
  const names = shortNames(game);
  return game.header.seats.map(({ bot, thinkMs = MAX_THINK_MS }, seat) => {
    if (bot === null) return new Person();
    const command = commandOf(bot);
    const isPatient = !isLive && command !== null && 'builtIn' in command;
    const client = new BotClient({ command, graceMs: isPatient ? PATIENT_GRACE_MS : GRACE_MS });
    // A fault of the start shows again at the bot's turn, and is reported then.
    if (!hasEnded(game) && (isLive || game.header.mode !== 'network'))
      client.start({ isPatient: !isLive }).catch(() => undefined);
    return new BotPlayer({
      client,
      thinkMs,
      async onFault(fault, hadSuggestion) {
        const [asking, stderr] = await Promise.all([command && keepPosition(bot), client.takeErrors()]);
        const text = faultText(names[seat], shorten(bot), fault, hadSuggestion);
        notify({ kind: 'problem', text, ...(command && { trace: { stderr, command: asking } }) });
      },
    });
  });
}
