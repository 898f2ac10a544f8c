import type { TableSnapshot } from '@shared/table';
import { showMsAt } from '../match/driver';
import { matchReportOf } from '../match/report';
import { Secrets } from './secrets';
import type { Table } from './table';
import { timelineOf } from './timeline';
import type { Viewer } from './viewer';

/** All that a viewer gets unasked. It is built field by field, so that nothing slips out with a larger object. */
export function snapshotOf(table: Table, viewer: Viewer): TableSnapshot {
  const { match } = table;
  const { cursor, state, toMove } = viewer;
  const { rules, at } = cursor;
  const secrets = new Secrets(match, viewer);
  const { eyes, soleSeat } = secrets;
  const activity = table.activityFor(viewer);
  const isCovered = activity === 'person' && secrets.isHandCovered;
  const ending = cursor.isAtEnding && cursor.line.ending;
  const mayBrowse = viewer === table.screen && !table.isTracking;
  return {
    game: rules.id,
    revision: viewer.revision,
    status: match.status,
    left: match.status === 'left' ? (match.left ?? 'abandoned') : null,
    openAs: table.openAs,
    seats: match.seats.map(({ name, bot, thinkMs }) => ({ name, bot, thinkMs })),
    toMove,
    choosing: cursor.isWith(match.present) ? table.guests.choosing : [],
    activity,
    legal: activity === 'person' && !isCovered ? rules.legal(state) : [],
    view: rules.view(state, eyes),
    details: rules.report.details(state, eyes),
    log: cursor.log(),
    disclosures: match.disclosures.map(({ at: shownAt, seat }) => ({
      seat,
      logLines: cursor.log(Math.min(shownAt, at)).length,
    })),
    result: rules.result(state),
    ending: ending ? { reason: ending.reason, seat: ending.seat ?? null } : null,
    match: match.isRemote ? matchReportOf(match) : null,
    cursor: at,
    timeline: timelineOf(match, cursor, secrets),
    people: [...viewer.seats],
    own: soleSeat === null ? null : { seat: soleSeat, secret: secrets.secretOf(soleSeat) },
    guarded: secrets.guarded,
    isCovered,
    canCover: eyes !== null && viewer.uncovered.has(eyes),
    isSecretTurn: secrets.isSecretTurn,
    planner: table.plannerFor(viewer),
    hasAids: table.hasAidsFor(viewer),
    mayBeReviewed: match.mayBeReviewed,
    isHelped: match.helped !== null && match.helped === table.aidedSeatOf(viewer),
    showMs: showMsAt(cursor),
    clock: table.clockStatus,
    canUndo: mayBrowse && (cursor.canUndo || match.early.waiting.length > 0),
    canRedo: mayBrowse && cursor.canRedo,
  };
}
