import { moduleOf } from '../../src-main/games/lookup';
import { lessonGame } from '../../src-main/learning';
import { fits } from '../../src-main/learning/lesson-guide';
import { both, click, home, menu, opened, seen, type Scene } from './stage';

/** A lesson after the first `moves` of its script. */
async function lessonAfter(id: string, moves: number) {
  const game = await lessonGame(id, { person: 'Mara', bot: 'Bot' });
  const { present } = game;
  const script = (await moduleOf(id).lesson?.())?.script.map((own) => [...own]) ?? [];
  while (present.at < moves && present.toMove !== null) {
    const wanted = script[present.toMove].shift();
    game.play(present.rules.legal(present.state).filter((move) => fits(move, wanted))[0]);
  }
  return game;
}

const lesson = (id: string, moves: number, page = 0): Scene =>
  both(
    opened(() => lessonAfter(id, moves)),
    async (stage) => {
      await seen('[data-test=lesson]')(stage);
      for (let i = 0; i < page; i++) await stage.page.keyboard.press('w');
    },
  );

const gallery = both(both(home, menu('faraway.gallery')), seen('dialog .card'));
const puzzles = both(both(home, menu('faraway.puzzles')), seen('[data-level]'));

export const LEARNING_SCENES: Record<string, Scene> = {
  'learning-start': home,
  'learning-gallery': gallery,
  'learning-gallery-filtered': both(
    both(gallery, click('[data-filter="time night"]')),
    click('[data-filter="wonder mineral"]'),
  ),
  'learning-faraway-quest': lesson('faraway', 0, 1),
  'learning-faraway-sanctuary': lesson('faraway', 11, 1),
  'learning-faraway-failed': lesson('faraway', 19),
  'learning-faraway-last': lesson('faraway', 31),
  'learning-faraway-scoring': both(lesson('faraway', 32, 1), click('[data-cell="0-4"]')),
  'learning-faraway-met': both(lesson('faraway', 32, 2), click('[data-cell="0-8"]')),
  'learning-faraway-moral': lesson('faraway', 32, 3),
  'learning-labyrinth-push': lesson('labyrinth', 0, 2),
  'learning-labyrinth-riding': lesson('labyrinth', 2, 2),
  'learning-labyrinth-turning': lesson('labyrinth', 2, 3),
  'learning-labyrinth-walk': both(lesson('labyrinth', 0, 3), click('[data-place="top 1"]')),
  'learning-puzzles': puzzles,
  'learning-puzzle': both(both(puzzles, click('[data-level=medium]')), seen('[data-standing]')),
};
