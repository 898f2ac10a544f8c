import { t } from '../i18n';
import { useApp } from '../stores/app';

/** The seats' names in a lesson or a puzzle. */
export const seatNames = (person = '') => ({ person: person || t('learning.person'), bot: t('learning.bot') });

export const startLesson = (game: string) => useApp().call('startLesson', { game, names: seatNames() });
