import type en from './en';

export default {
  title: 'Analyse',
  toggle: 'Analyse: Zeitleiste, Varianten und Rückblick (A)',
  timeline: 'Zeitleiste',
  place: 'Nach Zug {n} von {all}',
  move: 'Zug {n}',
  next: 'Als Nächstes {move}',
  better: 'Besser: {move}',
  secretMove: 'eine geheime Wahl',
  noChart:
    'Klicke hier oder nimm die Pfeiltasten, um durch das Spiel zu gehen. Ein Rückblick zeichnet hier die Chancen ein.',
  retry: 'Ab hier noch einmal',
  step: {
    Home: 'Zum Anfang (Pos1)',
    ArrowLeft: 'Einen Zug zurück (Links)',
    ArrowRight: 'Einen Zug vor (Rechts)',
    End: 'Zum Ende (Ende)',
  },
  proven: { win: 'sicherer Sieg', loss: 'sicher verloren' },
  about: {
    win: 'Bewiesen: Das gewinnt gegen jede Antwort.',
    loss: 'Bewiesen: Die Gegenseite kann den Sieg dann erzwingen.',
    none: 'Eine Schätzung der Siegchance. Bewiesen ist, dass dieser Zug den Sieg nicht erzwingt.',
    estimate: 'Eine Schätzung der Siegchance.',
  },
  hint: {
    title: 'Tipp: Siegchance',
    ask: 'Tipp (I)',
    hold: 'Halte I oder die Glühbirne gedrückt, während die anderen wegsehen.',
    play: 'Diesen Zug spielen',
  },
  review: {
    title: 'Rückblick',
    about: 'Der Bot prüft jeden Zug, nur mit dem Wissen der Person am Zug, und findet die teuersten.',
    start: 'Das Spiel prüfen',
    goOn: 'Den Rest prüfen',
    running: 'Fortschritt des Rückblicks',
    costliest: 'Die teuersten Züge',
    gaveUp: 'Sieg vergeben',
    flawless: 'Kein Zug hat viel gekostet.',
    unsettled: 'Für {n} Zug gelang kein Beweis. | Für {n} Züge gelang kein Beweis.',
    sealed:
      '{n} Zug bleibt ungeprüft, weil er ein Geheimnis verriete. | {n} Züge bleiben ungeprüft, weil sie ein Geheimnis verrieten.',
  },
  forced: {
    from: '{name} konnte den Sieg ab Zug {n} erzwingen.',
    by: '{name} konnte den Sieg spätestens ab Zug {n} erzwingen.',
    givenAway: 'Zug {n} hat das vergeben.',
  },
  lines: {
    title: 'Varianten',
    none: 'Geh zurück und spiele einen anderen Zug, um eine zu beginnen.',
    main: 'Hauptlinie',
    length: '{n} Zug | {n} Züge',
    promote: 'Zur Hauptlinie machen',
    remove: 'Diese Variante löschen',
    removeTitle: 'Diese Variante löschen?',
    removeDetail: 'Ihre Züge werden endgültig entfernt. Alle anderen Linien bleiben.',
  },
  deal: {
    title: 'Als neues Spiel',
    retry: 'Ab hier gegen den Bot spielen',
    again: 'Denselben Aufbau noch einmal',
    swapped: 'Noch einmal, Plätze getauscht',
    copy: 'Startcode kopieren',
  },
} satisfies typeof en;
