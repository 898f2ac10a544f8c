// The bot's end of the protocol.
import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { PROTOCOL_VERSION, ToBot } from '@shared/bot-protocol';
import { english } from '@shared/translate';
import { freshRandom } from '../base/entropy';
import { Random } from '../base/random';
import { causeOf } from '../base/refusal';
import { validateTagged } from '../base/validate';
import type { Answer, Bot, BotMaker, BotOptions } from '../contract/bot';
import { findModule, GAME_IDS } from '../games/lookup';

type Message<Type> = Extract<ToBot, { type: Type }>;

export class BotServer {
  private options: BotOptions = { random: freshRandom(), threads: availableParallelism() };
  private bots = new Map<string, Bot>();
  private current: { id: number; stop: AbortController } | null = null;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly name: string,
    private readonly send: (message: object) => void,
    private readonly warn: (text: string) => void,
  ) {}

  receive(line: string): void {
    const arrived = performance.now();
    if (line.trim() === '') return;
    try {
      const message = validateTagged(ToBot, JSON.parse(line));
      if (message.type === 'hello') void this.inTurn(() => this.greet(message));
      else if (message.type === 'turn') this.beginTurn(message, arrived);
      else if (message.id === this.current?.id) this.current.stop.abort();
    } catch (error) {
      this.warn(`Ignored a line. ${error instanceof SyntaxError ? 'It is not JSON.' : english(causeOf(error))}`);
    }
  }

  private async greet({ seed, threads }: Message<'hello'>): Promise<void> {
    this.options = {
      random: seed === undefined ? this.options.random : new Random(seed),
      threads: Math.min(threads ?? Infinity, availableParallelism()),
    };
    // Before `ready`, so that no turn's budget pays for the start.
    await Promise.all(GAME_IDS.map((game) => this.botFor(game)));
    this.send({ type: 'ready', protocol: PROTOCOL_VERSION, name: this.name });
  }

  private async botFor(game: string): Promise<Bot | undefined> {
    const makers: Record<string, BotMaker> | undefined = findModule(game)?.bots;
    const make = makers?.[this.name];
    if (make && !this.bots.has(game)) this.bots.set(game, await make(this.options));
    return this.bots.get(game);
  }

  private beginTurn(turn: Message<'turn'>, arrived: number): void {
    this.current?.stop.abort();
    const stop = new AbortController();
    this.current = { id: turn.id, stop };
    void this.inTurn(async () => {
      const answer = await this.think(turn, arrived + turn.budgetMs, stop.signal);
      this.send({ type: 'move', id: turn.id, ...answer });
    });
  }

  /** Always answers: a legal move is better than silence. */
  private async think(turn: Message<'turn'>, deadline: number, signal: AbortSignal): Promise<Answer> {
    try {
      const bot = await this.botFor(turn.game);
      const suggest = (candidates: object[]) => this.send({ type: 'info', id: turn.id, candidates });
      if (bot) return await bot.think(turn, { deadline, signal, suggest });
      this.warn(`${this.name} does not know the game ${turn.game}, and plays the first move.`);
    } catch (error) {
      this.warn(`${this.name} could not read turn ${turn.id}, and plays the first move. ${english(causeOf(error))}`);
    }
    return { move: turn.legal[0] };
  }
}
