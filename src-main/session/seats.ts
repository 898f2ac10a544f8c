import type { Localized } from '@shared/language';
import { shorten } from '@shared/names';
import { MAX_THINK_MS } from '@shared/pace';
import { BotClient } from '../bots/client';
import type { BotFault } from '../bots/fault';
import { BotPlayer } from '../bots/player';
import type { BotCommand } from '../bots/spawn';
import { hasEnded, shortNames, type LoadedGame } from '../table/loaded-game';
import { Person, type Player } from '../table/player';

function faultText(name: string, bot: string, { text }: BotFault, hadSuggestion: boolean): Localized {
  const [en, de] = hadSuggestion
    ? ['Its last suggestion was played.', 'Sein letzter Vorschlag wurde gespielt.']
    : ['A random legal move was played for it.', 'Für ihn wurde ein zufälliger gültiger Zug gespielt.'];
  return { en: `${name}: the bot “${bot}” ${text.en} ${en}`, de: `${name}: Der Bot „${bot}“ ${text.de} ${de}` };
}

/** A player for each seat. A record only names its bots; `commandOf` alone decides what is started. */
export function seatPlayers(
  game: LoadedGame,
  commandOf: (bot: string) => BotCommand | null,
  report: (problem: Localized) => void,
  isLive = false,
): Player[] {
  const names = shortNames(game);
  return game.header.seats.map(({ bot, thinkMs = MAX_THINK_MS }, seat) => {
    if (bot === null) return new Person();
    const client = new BotClient({ command: commandOf(bot) });
    // A fault of the start shows again at the bot's turn, and is reported then.
    if (!hasEnded(game) && (isLive || game.header.mode !== 'network')) client.start().catch(() => undefined);
    return new BotPlayer({
      client,
      thinkMs,
      onFault: (fault, hadSuggestion) => report(faultText(names[seat], shorten(bot), fault, hadSuggestion)),
    });
  });
}
