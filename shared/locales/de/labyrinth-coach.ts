export default {
  ideas: {
    passed: {
      name: 'Verpasste Schätze',
      lesson:
        '{name} hat einmal ein erreichbares Ziel verpasst. Das kostete etwa {amount}. | {name} hat {n}-mal ein erreichbares Ziel verpasst. Das kostete etwa {amount}.',
      advice: 'Probiere vor dem Schieben jeden Pfeil bei dir und beim Ziel, mit jeder Drehung der freien Gangkarte.',
      gain: 'erreicht das Ziel',
      loss: 'verpasst das Ziel',
    },
    waiting: {
      name: 'Wo man wartet',
      lesson:
        '{name} hat einmal an einer schlechten Stelle gewartet. Das kostete etwa {amount}. | {name} hat {n}-mal an einer schlechten Stelle gewartet. Das kostete etwa {amount}.',
      advice: 'Bleib dort stehen, wo mehrere Schübe weiterführen, damit ein einzelner nichts verdirbt.',
      gain: 'wartet an besserer Stelle',
      loss: 'wartet an schlechterer Stelle',
    },
    opened: {
      name: 'Wege für andere',
      lesson:
        '{name} hat einmal einem Gegner Wege geöffnet. Das kostete etwa {amount}. | {name} hat {n}-mal einem Gegner Wege geöffnet. Das kostete etwa {amount}.',
      advice: 'Nützen dir mehrere Schübe, nimm den, der dem Nächsten den kürzesten Gang lässt.',
      gain: 'sperrt einen Gegner ein',
      loss: 'öffnet einem Gegner Wege',
    },
    block: {
      name: 'Versäumte Blockaden',
      lesson:
        '{name} hat einmal eine Blockade versäumt. Das kostete etwa {amount}. | {name} hat {n}-mal eine Blockade versäumt. Das kostete etwa {amount}.',
      advice: 'Weißt du, wohin ein Gegner will, vor allem heim, dann sperre diesen Weg zuerst.',
      gain: 'blockiert einen Gegner',
      loss: 'blockiert nicht',
    },
  },
  why: {
    home: 'Der Weg heim war frei: Der bessere Zug gewinnt sofort.',
    homeByWalk: 'Genau dieser Schub öffnete den Weg heim. Hinzugehen hätte sofort gewonnen.',
    treasure: 'Der Schatz war erreichbar.',
    treasureByWalk: 'Genau dieser Schub öffnete den Weg zum Schatz, aber die Figur ging nicht hin.',
    wayHome: 'Dieser Schub ließ {name} den Weg heim offen. Nach dem besseren Zug hätte kein Schub dorthin geführt.',
    nearTreasure:
      'Der Schatz bleibt bei {less} % der Schübe, die {name} machen kann, einen Zug entfernt. Nach dem besseren Zug sind es {more} %.',
    nearHome:
      'Die Startposition bleibt bei {less} % der Schübe, die {name} machen kann, einen Zug entfernt. Nach dem besseren Zug sind es {more} %.',
    onward:
      'Beide Züge finden den Schatz. Nach dem besseren ist {n} weiterer Schatz einen Zug entfernt, nach diesem {less}. | Beide Züge finden den Schatz. Nach dem besseren sind {n} weitere Schätze einen Zug entfernt, nach diesem {less}.',
    freedom:
      'So konnte {name} {n} Schatz erreichen, nach dem besseren Zug {fewer}. | So konnte {name} {n} Schätze erreichen, nach dem besseren Zug {fewer}.',
    wayToTreasure:
      'Dieser Schub ließ {name} den Weg zum Schatz offen. Nach dem besseren Zug hätte kein Schub dorthin geführt.',
    laterWays:
      'So wie das Brett nun liegt, brächte {n} Schub {name} ans Ziel, nach dem besseren Zug {fewer}. | So wie das Brett nun liegt, brächten {n} Schübe {name} ans Ziel, nach dem besseren Zug {fewer}.',
    ways: 'Nach dem besseren Zug würde {n} Schub ans Ziel führen, nach diesem {less}. | Nach dem besseren Zug würden {n} Schübe ans Ziel führen, nach diesem {less}.',
    deep: 'Für den nächsten Zug sehen beide gleich aus. Der bessere zeigt seinen Wert erst nach den Schüben der anderen.',
  },
  advice: {
    look: {
      title: 'Erst suchen, dann schieben',
      text: 'Ein neues Ziel ist in {atOnce} % der Züge sofort erreichbar, also rechne mit einem Weg. Gibt es einen, öffnen ihn in {oneArrow} % der Fälle nur ein oder zwei Pfeile.',
    },
    turn: {
      title: 'Drehe die freie Gangkarte',
      text: 'Die eingeschobene Gangkarte kann Teil deines Wegs sein, vor allem am Rand. {needsTurning} % aller Funde gelingen nur, wenn du sie drehst.',
    },
    wait: {
      title: 'Warte einen Schub entfernt',
      text: 'Kommst du nicht hin, bleib dort, wo ein weiterer Schub genügen würde. Von dort findet der nächste Zug das Ziel in {afterGoodWait} % der Fälle, sonst in {afterPoorWait} %.',
    },
    shut: {
      title: 'Sperre den Nächsten ein',
      text: 'Du musst das fremde Ziel nicht kennen. Ein gewöhnlicher Schub lässt dem Nächsten {usualReach} % der Schätze in Reichweite, der gemeinste nur {leastReach} %.',
    },
    block: {
      title: 'Sperre den Weg heim',
      text: 'Wer keine Karten mehr hat, will heim, und alle sehen das. Ein beliebiger Schub lässt den Weg in {homeOpen} % der Fälle offen, aber in {canBlock} % gibt es einen, der ihn sperrt.',
    },
    source: 'Die Zahlen sind Mittelwerte aus {games} Spielen zweier Bots, die niemanden blockieren.',
  },
};
