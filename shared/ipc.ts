// The one table of calls. Both ends take their types from it, and main checks every caller and argument against it.
import { Type, type Static, type TSchema } from '@sinclair/typebox';
import { DayTerms, Group, MOST_GROUPS, RulingWish, Venue } from './day';
import type { GameId } from './game';
import type { Language } from './language';
import { PUZZLE_LEVELS } from './learning';
import type { Message } from './message';
import { NetworkPlan, type Lobby } from './network';
import { Pad, PadId, type PadVerdict } from './pads';
import { HistoryFilter, type PlayerLine, type Practice, type Profile } from './players';
import { Nullable, OneOf } from './schema';
import { GamePlan, Name, OwnBot, Preferences, type Settings } from './settings';
import type { Board, GameLine } from './standings';
import type { Hint, Review } from './study';
import type { BotTrace, Notice, ShownGame, StoredList } from './table';

export interface GameOffer {
  id: GameId;
  players: { min: number; max: number };
  pieces: readonly string[];
  defaultOptions: object;
  bots: string[];
  hasDaily: boolean;
  /** Whether other makers' programs can play it. */
  hasCodec: boolean;
}

/** How a bot did when it was asked for one move. */
export interface BotTrial {
  game: GameId;
  ms: number;
  problem: Message | null;
  trace: BotTrace;
}

export interface Environment {
  settings: Settings;
  language: Language;
  games: GameOffer[];
  /** The one that an administrator has set for all, or empty. */
  relay: string;
  version: string;
  /** Whether presses that follow each other too fast for a person are dropped. */
  timesPresses: boolean;
}

/** The people at this program's own screen, or one seat on a device of its own. */
export type ViewerKind = 'screen' | 'seat';
const PLAYERS = ['screen', 'seat'] as const;

/** A row of the table. Unless it names other `callers`, only this program's own screen may make the call. */
const call = <Answer>(callers: readonly ViewerKind[] = ['screen']) => ({
  with: <Args extends TSchema>(args: Args) =>
    ({ args, callers }) as { args: Args; callers: typeof callers; answer: Answer },
});
const None = Type.Null();
const Stored = Type.Object({ id: Type.String({ pattern: '^[\\w-]{1,80}$' }) });
const Index = Type.Integer({ minimum: 0 });
const Game = Type.String({ maxLength: 80 });
const Code = Type.String();
/** In the window's language. */
const Names = Type.Object({ person: Name, bot: Name });
/** A call that would show a live secret does nothing but answer with a warning, until it is made `anyway`. */
type Warning = Message | null;
const Anyway = Type.Optional(Type.Boolean());
const Closed = { additionalProperties: false };

export const CALLS = {
  boot: call<{
    environment: Environment;
    game: ShownGame | null;
    lobby: Lobby | null;
    board: Board | null;
    notices: Notice[];
    /** As `performance.now` counts in the main process. Each event has it too. */
    sentAt: number;
  }>().with(None),
  setPreferences: call<null>().with(Type.Partial(Preferences, Closed)),

  openManual: call<null>().with(None),
  copyText: call<null>().with(Type.Object({ text: Type.String() })),
  /** For a bug report. */
  copyDiagnosis: call<null>().with(None),
  /** A fault of the window's own code. */
  noteError: call<null>().with(Type.Object({ text: Type.String(), stack: Type.String() })),

  addBot: call<null>().with(OwnBot),
  removeBot: call<null>().with(Type.Pick(OwnBot, ['name'])),
  testBot: call<BotTrial[]>().with(Type.Pick(OwnBot, ['command'])),

  /** `most` of the unfinished games, and of the finished ones. */
  storedGames: call<StoredList>().with(
    Type.Object({ most: Type.Object({ unfinished: Index, finished: Index, puzzles: Index }) }),
  ),
  continueGame: call<null>().with(Stored),
  discardGame: call<null>().with(Stored),
  /** Why a game cannot be dealt so, or null. */
  checkOptions: call<Message | null>().with(Type.Object({ game: Game, players: Index, options: Type.Object({}) })),
  newGame: call<null>().with(GamePlan),
  openFile: call<null>().with(None),
  /** Only a path in the list of recent files. */
  openRecent: call<null>().with(Type.Object({ path: Type.String() })),
  save: call<null>().with(Type.Object({ askWhere: Type.Boolean() })),
  closeGame: call<null>().with(None),

  /** The latest to play first. */
  players: call<{ players: PlayerLine[]; unread: number }>().with(None),
  /** With `most` lines of the history. */
  profile: call<Profile>().with(Type.Object({ name: Type.String(), game: Game, filter: HistoryFilter, most: Index })),
  /** To the name of another player it is a merge, and to null a removal. */
  changePlayer: call<null>().with(Type.Object({ from: Type.String(), to: Nullable(Name) })),
  exportHistory: call<null>().with(Type.Object({ name: Type.String() })),

  /** Without an id, the one that was changed last, if there is one. */
  openPad: call<Pad | null>().with(Type.Object({ game: Game, id: Nullable(PadId) })),
  judgePad: call<PadVerdict>(PLAYERS).with(Pad),
  savePad: call<null>().with(Pad),
  discardPad: call<null>().with(Type.Object({ id: PadId })),
  /** Of this part of the page, in its pixels. Asks where to. */
  savePicture: call<null>().with(Type.Object({ x: Index, y: Index, width: Index, height: Index })),

  /** Asks for the folder of a tournament or a referee. */
  openBoard: call<null>().with(None),
  closeBoard: call<null>().with(None),
  /** The games in which all of these played. */
  gamesOnBoard: call<GameLine[]>().with(Type.Object({ names: Type.Array(Type.String()) })),
  openFromBoard: call<null>().with(Type.Object({ id: Type.String() })),

  /** Asks for a file, and gives its text. */
  openGroupList: call<string | null>().with(None),
  readGroupList: call<{ groups: Group[] } | { problem: Message }>().with(Type.Object({ text: Type.String() })),
  /** Asks where the day's folder shall be made, and shows it. The calls after it are about the day that is shown. */
  planDay: call<null>().with(
    Type.Object({ terms: DayTerms, groups: Type.Array(Group, { minItems: 2, maxItems: MOST_GROUPS }), venue: Venue }),
  ),
  runDay: call<null>().with(Type.Object({ secret: Type.String({ maxLength: 200 }), venue: Venue })),
  stopDay: call<null>().with(None),
  overrule: call<null>().with(RulingWish),
  /** In the system's browser, from where it is printed or passed on. */
  openDayPage: call<null>().with(Type.Object({ page: OneOf(['sheets', 'standings']) })),

  ownAddresses: call<string[]>().with(None),
  connect: call<null>().with(Type.Object({ plan: NetworkPlan, secret: Type.String({ maxLength: 200 }) })),
  /** Without an order, it is drawn. The options count the seats as they were `listed`. */
  startNetworkGame: call<null>().with(
    Type.Object({
      order: Nullable(Type.Array(Type.String())),
      listed: Type.Optional(Type.Array(Type.String())),
      options: Type.Object({}),
    }),
  ),
  /** The host deals the next game, and the others take their seats in it. */
  rematch: call<null>().with(None),
  giveUpOnPlayer: call<null>().with(None),

  /** To a `device`, the seat gets a new invitation, and the device that had it loses it. */
  moveSeat: call<null>().with(Type.Object({ seat: Index, to: OneOf(['device', 'screen']) })),
  /** Where the devices reach this computer. */
  chooseAddress: call<null>().with(Type.Object({ address: Type.String({ maxLength: 80 }) })),

  play: call<null>(PLAYERS).with(Type.Object({ revision: Type.Integer(), move: Type.Object({}) })),
  /** A person gives up a game that is played here. */
  resign: call<null>().with(Type.Object({ seat: Index })),
  control: call<null>().with(Type.Object({ action: OneOf(['undo', 'redo', 'back', 'pause', 'resume', 'step']) })),
  /** Whether a form or a dialog of the page keeps the user from the table. The clock and the bots then wait. */
  hideTable: call<null>().with(Type.Object({ isHidden: Type.Boolean() })),
  /** Frees the secrets of a seat, or else of the person to move, until the position changes. A closed hand then shows. */
  uncover: call<Warning>().with(Type.Object({ revision: Type.Integer(), seat: Type.Optional(Index), anyway: Anyway })),
  cover: call<null>().with(None),
  /** A person's own secret, asked for while that person holds a key or button. Null on an outdated position. */
  peek: call<unknown>(PLAYERS).with(Type.Object({ seat: Index, revision: Type.Optional(Type.Integer()) })),

  /** What a person's pencil plan would come to. Null on an outdated position. */
  pencil: call<unknown>(PLAYERS).with(Type.Object({ seat: Index, revision: Type.Integer(), wishes: Type.Unknown() })),

  seek: call<null>().with(Type.Object({ line: Index, cursor: Index })),
  changeLine: call<Warning>().with(Type.Object({ line: Index, action: OneOf(['promote', 'remove']), anyway: Anyway })),
  playAgain: call<Warning>().with(Type.Object({ swapped: Type.Boolean(), anyway: Anyway })),
  retry: call<Warning>().with(Type.Object({ cursor: Index, anyway: Anyway })),
  /** Straight to the clipboard, since it holds the deal's secrets. */
  copyDealCode: call<Warning>().with(Type.Object({ anyway: Anyway })),
  readDealCode: call<{ game: GameId; players: number } | { problem: Message }>().with(Type.Object({ code: Code })),
  newGameFromCode: call<null>().with(Type.Object({ plan: GamePlan, code: Code })),

  /** The hint so far, or null on an outdated position. A secret one is asked for only while a key or button is held. */
  hint: call<Hint | null>(PLAYERS).with(Type.Object({ revision: Type.Integer() })),
  stopHint: call<null>(PLAYERS).with(None),
  review: call<Review>().with(Type.Object({ action: OneOf(['look', 'start', 'cancel']) })),
  /** Takes up a reviewed move: to look for a better one, or to see the better line. */
  startExercise: call<null>().with(Type.Object({ index: Index, way: OneOf(['try', 'show']) })),
  /** With `keep`, the line that is shown becomes a variation. */
  endExercise: call<null>().with(Type.Object({ keep: Type.Boolean() })),

  startLesson: call<null>().with(Type.Object({ game: Game, names: Names })),
  /** Answers once the puzzle is on the table, or was cancelled. */
  startPuzzle: call<null>().with(
    Type.Object({
      game: Game,
      theme: Type.Optional(Type.String({ maxLength: 80 })),
      level: OneOf(PUZZLE_LEVELS),
      names: Names,
      /** One that has failed, even if it is not due yet. */
      again: Type.Optional(Type.Boolean()),
    }),
  ),
  /** Likewise. It goes back to today's game, if this player has begun it. */
  startDaily: call<null>().with(Type.Object({ game: Game, names: Names })),
  practice: call<Practice>().with(Type.Object({ game: Game, name: Name })),
  showSolution: call<null>().with(None),
  cancelPuzzle: call<null>().with(None),
  /** Back to where the open lesson or puzzle can be tried again. */
  rewindLearning: call<null>().with(None),
  /** The game goes on as a plain one. */
  leaveLearning: call<null>().with(None),
};

export type CallName = keyof typeof CALLS;
export type CallArgs<Name extends CallName> = Static<(typeof CALLS)[Name]['args']>;
export type CallAnswer<Name extends CallName> = (typeof CALLS)[Name]['answer'];
export type Reply<Answer> = { answer: Answer } | { refusal: Message; isOutdated?: true };

/** Menu entries that the window carries out. */
export type MenuCommand =
  | 'new'
  | 'network'
  | 'day'
  | 'players'
  | 'devices'
  | 'resign'
  | 'rules'
  | 'settings'
  | 'about'
  | 'undo'
  | 'redo';

export type MainEvent =
  | { type: 'game'; game: ShownGame | null }
  | { type: 'lobby'; lobby: Lobby | null }
  | { type: 'board'; board: Board | null }
  | { type: 'environment'; environment: Environment }
  /** The list of stored games has changed. */
  | { type: 'stored' }
  | { type: 'notice'; notice: Notice }
  | { type: 'command'; command: MenuCommand }
  | { type: 'extra'; game: GameId; name: string };

/** What the preload script offers, and a browser makes from a socket. All travels as JSON text, which also strips Vue's reactive wrappers. */
export interface Bridge {
  call(name: CallName, args: string): Promise<string>;
  listen(listener: (event: string) => void): void;
}
