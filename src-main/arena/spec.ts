// What an arena run is, and what each of its games leaves behind.
import { Type, type Static } from '@sinclair/typebox';
import { Nullable } from '@shared/schema';
import { Refusal } from '../base/refusal';
import { validate } from '../base/validate';
import { GRACE_MS } from '../bots/client';
import { MOST_SEATS } from '../games/lookup';
import type { Match } from '../match/match';

/** All that decides a game's deal and seating. Games of one run can be played anywhere, in any order. */
export const ArenaSpec = Type.Object({
  game: Type.String(),
  bots: Type.Array(Type.String(), { minItems: 2 }),
  players: Type.Integer({ minimum: 2, maximum: MOST_SEATS }),
  options: Type.Object({}),
  thinkMs: Type.Integer(),
  seed: Type.Integer(),
});
export type ArenaSpec = Static<typeof ArenaSpec>;

/** Stands in the game's record, under the key `arena`. */
export const Outcome = Type.Object({
  run: ArenaSpec,
  deal: Type.Integer({ minimum: 0 }),
  rotation: Type.Integer({ minimum: 0 }),
  /** Null if the game stopped before the rules ended it. */
  winner: Nullable(Type.Integer({ minimum: 0 })),
  scores: Nullable(Type.Array(Type.Number())),
  slowestMs: Type.Array(Type.Number({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER })),
  fault: Nullable(
    Type.Object({
      seat: Type.Integer({ minimum: 0 }),
      kind: Type.String(),
      text: Type.String(),
      /** The command that repeats it. */
      ask: Type.Optional(Type.String()),
    }),
  ),
});
export type Outcome = Static<typeof Outcome>;

/** Refuses a match that no arena has finished, or whose result does not fit its seats. */
export function outcomeIn({ otherKeys, seats: { length: seats }, rules }: Match): Outcome {
  const outcome = validate(Outcome, otherKeys.arena, 'arena');
  const { run, rotation, winner, fault, slowestMs } = outcome;
  const fits =
    run.game === rules.id &&
    [run.players, slowestMs.length].every((count) => count === seats) &&
    [rotation, winner ?? 0, fault?.seat ?? 0, run.bots.length - 1].every((seat) => seat < seats);
  if (fits) return outcome;
  throw new Refusal('command.unfitResult');
}

/** For each seat. An answer that never came took at least as long as we waited for it. */
export const slowestIn = ({ run, fault, slowestMs }: Outcome): number[] =>
  slowestMs.map((ms, seat) =>
    fault?.kind === 'timeout' && fault.seat === seat ? Math.max(ms, run.thinkMs + GRACE_MS) : ms,
  );

export type Fixture = Pick<Outcome, 'deal' | 'rotation'>;

/** In rotation r, the first bot has seat r, and the others follow it round the table. */
export const chairAt = ({ players }: ArenaSpec, rotation: number, seat: number): number =>
  (seat - rotation + players) % players;

/** The last bot fills the chairs that are left. */
export const botInChair = ({ bots }: ArenaSpec, chair: number): number => Math.min(chair, bots.length - 1);

export const fixtureKey = ({ deal, rotation }: Fixture): string => `deal-${String(deal).padStart(6, '0')}-${rotation}`;
