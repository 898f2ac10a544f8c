import { CARDS_LEFT } from '@shared/games/faraway/puzzles';
import type { PuzzleLevel } from '@shared/learning';
import { t } from '../../../i18n';
import type { Themes } from '../../../learning/themes';

const levelText = (level: PuzzleLevel) => t('faraway.learning.cardsLeft', { n: CARDS_LEFT[level] });

export const THEMES: Themes = {
  win: { words: 'faraway.learning.win', levelText },
  lead: { words: 'faraway.learning.lead', levelText },
};
