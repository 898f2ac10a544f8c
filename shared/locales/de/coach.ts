export default {
  lessons: 'Für das nächste Mal',
  deep: 'Nur eine lange Suche zeigt es',
  accuracy: 'Genauigkeit',
  accuracyOf: 'Genauigkeit: {accuracy}',
  aboutAccuracy:
    'Der Mittelwert aller Entscheidungen. Ein bester Zug zählt 100 %, der kleinste Fehler etwa ein Drittel.',
  background: 'Beendete Spiele im Hintergrund prüfen',
  advice: 'Gut spielen',
  whyNot: '„{played}“ wäre ein Fehler gewesen. {why}',
  noPuzzle: 'Zu diesem Thema kam kein klares Rätsel zustande. Ein neuer Versuch teilt neue Spiele aus.',
  noRecords: 'In {folder} liegt kein Spielstand.',
  split: {
    result: {
      two: {
        up: '{name} gewann mit {amount} Vorsprung.',
        down: '{name} lag am Ende {amount} zurück.',
        level: '{name} lag am Ende gleichauf.',
      },
      many: {
        up: '{name} lag am Ende {amount} über dem Schnitt der anderen.',
        down: '{name} lag am Ende {amount} unter dem Schnitt der anderen.',
        level: '{name} lag am Ende im Schnitt der anderen.',
      },
    },
    luck: {
      up: 'Das Glück brachte {amount}.',
      down: 'Das Pech kostete {amount}.',
      level: 'Glück und Pech hielten sich die Waage.',
    },
    moves: {
      up: 'Die Züge kosteten {amount} weniger als die gegnerischen.',
      down: 'Die Züge kosteten {amount} mehr als die gegnerischen.',
      level: 'Die Züge kosteten so viel wie die gegnerischen.',
    },
  },
  habits: {
    title: 'Gewohnheiten',
    none: 'Noch ist kein Spiel geprüft. Danach zeigt diese Seite, welche Fehler am meisten kosten.',
    over: 'Grundlage ist {n} geprüftes Spiel. | Grundlage sind die letzten {n} geprüften Spiele.',
    tooFew: 'Das reicht nicht, um Gewohnheiten zu erkennen; dafür braucht es {least}.',
    figures: 'Kostet {cost} je Spiel und kam in {n} von {games} vor.',
    costliest: 'Die teuerste Gewohnheit: {idea}',
    trend: {
      falling: 'Es wird besser.',
      steady: 'Keine klare Änderung.',
      rising: 'Es wird schlimmer.',
    },
    worst: 'Teuerstes Beispiel',
    practise: 'Das üben',
  },
  puzzle: {
    title: '{idea}',
    aim: 'Finde den besten Zug.',
    how: '{advice}',
    holding: 'Das ist ein guter Zug.',
    keepOn: 'Der Rückblick hat nichts dagegen.',
    missed: 'Das ist ein Fehler.',
    why: '„{move}“ verschenkt zu viel. {advice}',
    solved: 'Der Rückblick hat nichts gegen diesen Zug.',
  },
};
