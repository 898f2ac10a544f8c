// What a game's moves, and a stop in it, say about the program. It knows no socket and no clock.
import type { AnyMove, Seat } from '@shared/game';
import { message, type Message } from '@shared/message';
import type { Quirks } from '@shared/network';
import type { Ending } from '@shared/record';
import { bestOf } from '../../base/lists';
import type { Codec } from '../../contract/codec';
import type { Examiner, Exercise, Finding, KnownDialect } from '../../contract/examiner';
import type { Rules } from '../../contract/rules';
import { Match } from '../../match/match';
import { both, quoted, shortName } from './strict';
import { Suspects } from './suspects';
import type { Letter } from './visitor';

export interface Subject {
  rules: Rules;
  codec: Codec;
  examiner: Examiner;
}

export type MoveLetter = Extract<Letter, { move: AnyMove }>;

export class Judge {
  private readonly suspects: Suspects;
  private readonly times: number[] = [];

  /** `known` is what the program has shown in earlier games. What it shows in this one is added. */
  constructor(
    private readonly subject: Subject,
    readonly names: string[],
    readonly seat: Seat,
    setup: object,
    private readonly known: Quirks,
  ) {
    const { rules, codec, examiner } = subject;
    this.suspects = new Suspects(rules, codec.peers, examiner.readings(setup, seat, known), names.length, seat);
  }

  get toMove(): Seat | null {
    return this.subject.rules.toMove(this.suspects.plainest.state);
  }

  /** Such as "Round 3 of 8". */
  get place(): Message {
    return this.subject.rules.report.progress(this.suspects.plainest.state);
  }

  /** The message that the game waits for. */
  get awaited(): string {
    return shortName(this.subject.codec.encode(this.anyLegal).clazz);
  }

  /** Who must send what, and why. */
  get due(): Finding {
    const order = this.subject.examiner.orderAt(this.suspects.positionIn(this.suspects.plainest));
    const who = message('check.order.due', { name: this.awaited, player: quoted(this.names[this.toMove ?? 0]) });
    return { ...order, why: both(who, order.why) };
  }

  isDue(move: AnyMove): boolean {
    return this.toMove === this.seat && move.type === this.anyLegal.type;
  }

  mayComeEarly(move: AnyMove): boolean {
    return this.subject.codec.peers?.mayComeEarly(move, this.suspects.positionIn(this.suspects.plainest).view) ?? false;
  }

  playOwn({ worth, deal }: Exercise): AnyMove {
    const { suspects, known } = this;
    const [position, safest] = [suspects.positionIn(suspects.likeliest), suspects.safest];
    // A prepared deal has its own way to the program's dialect.
    const open = deal ? [] : suspects.open.filter((quirk) => !(quirk in known));
    const choices = this.subject.codec.peers?.revealing(position.view, safest, open) ?? safest;
    const move = bestOf(choices, (one) => worth(one, position));
    suspects.playOwn(move);
    this.times.push(0);
    return move;
  }

  /** `cases` are those that the program has got right with it. */
  playTheirs(
    { move, name, payload }: MoveLetter,
    ms: number,
  ): { isPlayed: boolean; findings: Finding[]; cases: string[] } {
    const { suspects } = this;
    const { examiner } = this.subject;
    const { plainest } = suspects;
    const position = suspects.positionIn(plainest);
    const { isPlayed, quirks, objection } = suspects.playTheirs(move);
    if (isPlayed) this.times.push(ms);
    Object.assign(this.known, isPlayed ? suspects.shown : this.departuresOf(quirks));
    if (!objection) {
      const plain = Object.entries(examiner.dialects).filter(([quirk, { plain }]) => suspects.shown[quirk] === plain);
      return { isPlayed, findings: [], cases: [...examiner.casesAt(position), ...plain.map(([, { check }]) => check)] };
    }
    const rule = examiner.ruleBrokenBy(move, position);
    const refused = message('check.illegal', { name, payload: quoted(payload), cause: objection.text });
    const dialects = this.dialectsOf(quirks, plainest.quirks).map(({ check, why }) => ({
      check,
      why: both(refused, both(message('check.fitsDialect'), why)),
      // A wrong card can fit a dialect by chance.
      yieldsTo: [rule.check],
    }));
    return {
      isPlayed,
      findings: dialects.length > 0 ? dialects : [{ ...rule, why: both(refused, rule.why) }],
      cases: [],
    };
  }

  /** Why the program has most likely stopped here, if a dialect or a rare case would explain it. */
  explainStop(): Finding | null {
    const { suspects, known } = this;
    const unknown = Object.fromEntries(Object.entries(suspects.offended).filter(([quirk]) => !(quirk in known)));
    const dialect = this.dialectsOf(unknown, suspects.likeliest.quirks).at(0);
    if (!dialect) return this.subject.examiner.stumblingBlock(suspects.positionIn(suspects.plainest));
    // The next game will show whether that was the cause.
    Object.assign(known, this.departuresOf(unknown));
    return { check: dialect.check, why: both(message('check.offended'), dialect.why) };
  }

  /** `ending` is for a game that the rules have not ended. */
  match(ending: Ending, cause: Message | null): Match {
    const { setup, past } = this.suspects.plainest;
    const seats = this.names.map((name) => ({ name, bot: null }));
    const match = Match.overNetwork(this.subject.rules.id, seats, setup);
    match.localSeats = [];
    past.forEach(({ move }, at) => match.play(move, match.present, { ms: this.times[at] }));
    if (this.toMove === null) return match;
    match.cause = cause;
    match.stop(ending);
    return match;
  }

  private get anyLegal(): AnyMove {
    return this.subject.rules.legal(this.suspects.plainest.state)[0];
  }

  private departuresOf(quirks: Quirks): Quirks {
    const { dialects } = this.subject.examiner;
    return Object.fromEntries(Object.entries(quirks).filter(([quirk, value]) => dialects[quirk].plain !== value));
  }

  /** Those that `quirks` have beyond the ones that were `assumed`. */
  private dialectsOf(quirks: Quirks, assumed: Quirks): KnownDialect[] {
    return Object.keys(this.departuresOf(quirks))
      .filter((quirk) => quirks[quirk] !== assumed[quirk])
      .map((quirk) => this.subject.examiner.dialects[quirk]);
  }
}
