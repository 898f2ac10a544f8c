import { t } from '../../../i18n';
import type { Themes } from '../../../learning/themes';

export const THEMES: Themes = {
  route: { words: 'labyrinth.learning.route', levelText: (level) => t(`labyrinth.learning.route.${level}`) },
  block: { words: 'labyrinth.learning.block', levelText: (level) => t(`labyrinth.learning.block.${level}`) },
};
