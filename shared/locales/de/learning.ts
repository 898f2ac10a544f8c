import type en from '../en/learning';

export default {
  lesson: 'Einführung',
  puzzle: 'Rätsel',
  person: 'Gast',
  bot: 'Bot',
  invitation: 'Neu hier?',
  invitationDetail: 'Lerne beim Spielen, in fünf geführten Minuten.',
  decline: 'Nein, danke',
  next: 'Weiter',
  back: 'Zurück (Q)',
  again: 'Noch einmal',
  rejoin: 'Zurück zur Einführung',
  leave: 'Die Einführung verlassen und das Spiel als gewöhnliches behalten',
  goOn: 'Bot ziehen lassen',
  waiting: 'Der Bot macht seinen Zug.',
  paused: 'Der Bot ist am Zug und wartet, bis du ihn weiterspielen lässt.',
  stopped: 'Dieses Spiel wurde vor seinem Ende abgebrochen.',
} satisfies typeof en;
