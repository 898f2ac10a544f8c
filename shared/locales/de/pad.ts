export default {
  pad: {
    title: 'Echtes Spiel werten',
    open: 'Wertungsblock',
    name: 'Name von Person {n}',
    add: 'Weitere Person',
    remove: '{name} entfernen',
    score: 'Werten',
    correct: 'Korrigieren',
    keep: 'In die Verläufe aufnehmen',
    kept: 'In den Verläufen',
    picture: 'Als Bild speichern',
    anew: 'Neues Blatt',
    loses: 'Die Karten auf diesem Blatt gehen verloren. Die Namen bleiben.',
    row: 'Reihe {n}',
    none: 'Dieses Spiel hat keinen Wertungsblock.',
    tooMany: 'Das Spiel ist für höchstens {most} Personen.',
  },
  resign: {
    title: 'Aufgeben',
    ofTwo: 'Das Spiel endet hier und bleibt erhalten. Wer aufgibt, hat verloren, und die andere Seite gewonnen.',
    ofMore:
      'Das Spiel endet hier für alle und bleibt erhalten. Wer aufgibt, belegt den letzten Platz, und niemand gewinnt.',
    as: '{name} gibt auf',
    playOn: 'Weiterspielen',
    done: '{name} hat aufgegeben.',
    impossible: 'Aufgeben kann nur ein Mensch, und nur ein Spiel, das hier läuft.',
  },
};
