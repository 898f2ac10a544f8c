// The calls about the open match. Each is answered for the caller's own viewer.
import { Outdated, Refusal } from '../base/refusal';
import { Secrets } from '../view/secrets';
import type { Table } from '../view/table';
import type { Viewer } from '../view/viewer';
import type { Caller, Handlers } from './handlers';
import type { OpenMatch } from './open-match';
import { otherGame, type Stage } from './stage';

/** The caller's viewer at the table of the game itself. */
function viewerOf({ table }: OpenMatch, caller: Caller): Viewer {
  if (caller === 'screen') return table.screen;
  if (table.guests.viewers.includes(caller)) return caller;
  throw otherGame();
}

/** The table that a caller looks at, which for the screen may be that of an exercise. */
function lookedAt(open: OpenMatch, caller: Caller): { table: Table; viewer: Viewer } {
  const exercise = caller === 'screen' && open.study.exercise?.table;
  return exercise
    ? { table: exercise, viewer: exercise.screen }
    : { table: open.table, viewer: viewerOf(open, caller) };
}

export function tableHandlers(stage: Stage) {
  const seenBy = (caller: Caller) => lookedAt(stage.seen(), caller);
  /** Of an exercise, only the better line can be browsed. */
  function browsed(): Table {
    if (stage.seen().study.exercise?.isShowing === false) throw new Outdated('play.outdated');
    return seenBy('screen').table;
  }
  return {
    play({ revision, move }, caller) {
      const { table, viewer } = lookedAt(stage.open(), caller);
      table.submit(viewer, revision, move);
    },
    resign: ({ seat }) => stage.seen().table.resign(seat),
    hideTable: ({ isHidden }) => stage.setHidden(isHidden),
    control: ({ action }) => browsed()[action](),
    seek: ({ line, cursor: at }) => browsed().browse((cursor) => cursor.seek(at, cursor.tree.lineWith(line))),
    changeLine({ line: id, action, anyway = false }) {
      const { table, match } = stage.seen();
      const line = match.tree.lineWith(id);
      if (action === 'promote') return table.promote(line, anyway);
      table.browse(() => match.remove(line));
      return null;
    },
    uncover({ revision, seat, anyway = false }, caller) {
      const { table, viewer } = seenBy(caller);
      const owner = seat ?? viewer.toMove;
      if (revision !== viewer.revision || owner === null) throw new Outdated('play.outdated');
      return table.uncover(viewer, owner, anyway);
    },
    cover(_, caller) {
      const { table, viewer } = seenBy(caller);
      table.cover(viewer);
    },
    peek({ seat, revision }, caller) {
      const { table, viewer } = seenBy(caller);
      return (revision ?? viewer.revision) === viewer.revision ? new Secrets(table.match, viewer).secretOf(seat) : null;
    },
    pencil({ seat, revision, wishes }, caller) {
      const { table, viewer } = seenBy(caller);
      if (revision !== viewer.revision) return null;
      if (!table.hasAidsFor(viewer)) throw new Refusal('play.noAids');
      if (seat !== table.plannerFor(viewer)) throw new Refusal('play.noPeeking');
      const [{ rules }, { state }] = [table.match, viewer];
      return rules.report.pencil(
        rules.view(state, seat),
        seat,
        wishes,
        new Secrets(table.match, viewer).secretOf(seat),
      );
    },
    hint({ revision }, caller) {
      const open = stage.seen();
      const hint = open.study.hinterOf(viewerOf(open, caller)).hint(revision);
      if (hint) open.noteHint();
      return hint;
    },
    stopHint: (_, caller) => stage.seen().study.hinterOf(viewerOf(stage.seen(), caller)).stop(),
  } satisfies Partial<Handlers>;
}
