// What the whole table and a phone both need of the open game.
import { computed } from 'vue';
import { has } from '@shared/games/labyrinth/tiles';
import { useTable } from '../../composables/table';
import { t } from '../../i18n';
import { PAWN_COLOURS, signOutline } from './art/pawns';
import { provideDraft } from './draft';
import { provideFaces } from './faces';
import { provideLastTurn } from './last-turn';
import { logLine } from './sentences';
import { useTargets } from './target';

export function provideLabyrinth() {
  const { table, nameOf, logLines } = useTable('labyrinth');
  const goal = useTargets();
  provideFaces(table.value.view);
  const draft = provideDraft(goal.openTargets);
  const { turn, part, found } = provideLastTurn();
  const lines = logLines((event) => logLine(event, nameOf));

  const seatColours = Object.fromEntries(
    table.value.view.players.flatMap(({ pawn }, seat) => [
      [`--seat-${seat}`, PAWN_COLOURS[pawn].ink],
      [`--shape-${seat}`, signOutline(pawn)],
    ]),
  );

  const prompt = computed(() => {
    const { result, toMove, view } = table.value;
    const end = has(view, 'noWayHome') ? 'foundAll' : 'over';
    return t(`labyrinth.prompt.${result ? end : draft.pushed.value ? 'walk' : 'push'}`, {
      name: nameOf(result?.winner ?? toMove ?? 0),
    });
  });
  const showing = computed(() => {
    const event = (part.value === 'find' && found.value) || (part.value && turn.value);
    return event && { seat: event.seat, text: logLine(event, nameOf).text };
  });

  return { goal, draft, part, lines, seatColours, prompt, showing };
}
