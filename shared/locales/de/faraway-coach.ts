export default {
  ideas: {
    climb: {
      name: 'Der Aufstieg',
      lesson:
        '{name} hat einmal den Aufstieg gestört. Das kostete etwa {amount}. | {name} hat {n}-mal den Aufstieg gestört. Das kostete etwa {amount}.',
      advice: 'Steige in kleinen Schritten und falle nur einmal, dann tief: Jeder Anstieg findet ein Heiligtum.',
      gain: 'findet mehr Heiligtümer',
      loss: 'findet weniger Heiligtümer',
    },
    clues: {
      name: 'Hinweise',
      lesson:
        '{name} hat einmal einen Hinweis ausgelassen. Das kostete etwa {amount}. | {name} hat {n}-mal einen Hinweis ausgelassen. Das kostete etwa {amount}.',
      advice: 'Lege Hinweise früh: Jeder bringt bei jedem späteren Fund eine Karte mehr zur Wahl.',
      gain: 'wählt aus mehr Heiligtümern',
      loss: 'wählt aus weniger Heiligtümern',
    },
    needs: {
      name: 'Bedingungen',
      lesson:
        '{name} hat einmal einen Auftrag ohne seine Bedingungen gelassen. Das kostete etwa {amount}. | {name} hat {n}-mal einen Auftrag ohne seine Bedingungen gelassen. Das kostete etwa {amount}.',
      advice: 'Zähle, was deinen Aufträgen noch fehlt, und sammle das, bevor du einen neuen annimmst.',
      gain: 'erfüllt mehr Bedingungen',
      loss: 'lässt Bedingungen offen',
    },
    count: {
      name: 'Was Aufträge zählen',
      lesson:
        '{name} hat einmal die Karte gewählt, die weniger bringt. Das kostete etwa {amount}. | {name} hat {n}-mal die Karte gewählt, die weniger bringt. Das kostete etwa {amount}.',
      advice: 'Rechne vor der Wahl, was jede Karte selbst bringt und was sie deinen anderen Aufträgen hinzufügt.',
      gain: 'bringt mehr Ruhm',
      loss: 'bringt weniger Ruhm',
    },
    timing: {
      name: 'Die Reihenfolge',
      lesson:
        '{name} hat einmal eine Karte zur falschen Zeit gelegt. Das kostete etwa {amount}. | {name} hat {n}-mal eine Karte zur falschen Zeit gelegt. Das kostete etwa {amount}.',
      advice: 'Lege erst den Auftrag und danach die Karten mit dem, was er will.',
      gain: 'kommt zur rechten Zeit',
      loss: 'stört die Reihenfolge',
    },
    pick: {
      name: 'Die erste Wahl',
      lesson:
        '{name} hat einmal zu spät aus der Mitte gewählt. Das kostete etwa {amount}. | {name} hat {n}-mal zu spät aus der Mitte gewählt. Das kostete etwa {amount}.',
      advice: 'Sieh vor der Wahl in die Mitte: Willst du eine Karte unbedingt, spiele niedrig.',
      gain: 'wählt früher aus der Mitte',
      loss: 'wählt später aus der Mitte',
    },
    rival: {
      name: 'Geschenke an andere',
      lesson:
        '{name} hat einmal einem Gegner geholfen. Das kostete etwa {amount}. | {name} hat {n}-mal einem Gegner geholfen. Das kostete etwa {amount}.',
      advice: 'Sieh nach, was den Aufträgen der anderen fehlt, und überlass es ihnen nicht.',
      gain: 'lässt den anderen weniger',
      loss: 'hilft einem Gegner',
    },
    tieBreak: {
      name: 'Der Gleichstand',
      lesson:
        '{name} hat einmal einen verlorenen Gleichstand zugelassen. Das kostete etwa {amount}. | {name} hat {n}-mal einen verlorenen Gleichstand zugelassen. Das kostete etwa {amount}.',
      advice: 'Sieh in einem knappen Spiel nach, wer die niedrigste Region hat: Das entscheidet den Gleichstand.',
      gain: 'meidet den verlorenen Gleichstand',
      loss: 'endet gleichauf und verliert',
    },
  },
  why: {
    first: {
      region: 'Karte {card}',
      sanctuary: 'Das Heiligtum ({card})',
    },
    within: {
      region: 'Karte {card}',
      sanctuary: 'das Heiligtum ({card})',
    },
    often: {
      never: 'in keinem Fall',
      hardly: 'in kaum einem Spiel',
      nearly: 'in fast jedem Spiel',
      always: 'auf jeden Fall',
      inTen: 'in etwa {n} von 10 Spielen | in etwa {n} von 10 Spielen',
    },
    and: '{first} und {second}',
    needs:
      '{card} braucht {things}, und {n} Symbol fehlt noch. | {card} braucht {things}, und {n} Symbole fehlen noch.',
    has: '{card} braucht {things}, und das ist vorhanden.',
    unlikely: 'Der Auftrag zählt {less}.',
    unlikelyWith:
      'Mit noch {n} Karte wird der Auftrag {less} erfüllt. | Mit noch {n} Karten wird der Auftrag {less} erfüllt.',
    starved: 'Nach diesem Zug zählt der Auftrag {less}, nach dem besseren {more}.',
    supply: 'Nach diesem Zug bekommt ein Auftrag der Reihe seine Bedingungen {less}, nach dem besseren {more}.',
    climb: {
      broken: 'Die {card} ist niedriger als die {previous} und findet kein Heiligtum, die {better} dagegen schon.',
      high: 'Die {card} lässt weniger Luft nach oben als die {better}.',
      fits: 'Die {better} passt besser in den Aufstieg als die {card}.',
    },
    finds: 'Dieser Zug führt im Schnitt noch zu {less} Heiligtümern, der bessere zu {more}.',
    clue: '{card} zeigt einen Hinweis.',
    draws: 'Ein späterer Fund bietet nach diesem Zug im Schnitt {less} Karten, nach dem besseren {more}.',
    counts: '{card} bringt {fame} je {what}. Das ergibt nach diesem Zug etwa {less}, nach dem besseren {more}.',
    poorer: '{better} bringt voraussichtlich etwa {more}, {card} nur {less}.',
    total: 'Die ganze Reihe bringt nach diesem Zug voraussichtlich etwa {less}, nach dem besseren {more}.',
    late: 'Karte {card} sieht nur, was nach ihr gelegt wird. Jetzt gespielt bringt sie etwa {more}, aufgespart {less}.',
    early:
      'Karte {card} hilft nur Aufträgen, die vor ihr gelegt wurden. Jetzt gespielt bringt sie ihnen etwa {less}, aufgespart {more}.',
    missed: 'Eine höhere Karte wählt später. Diese bekommt die {card} aus der Mitte {less}, die bessere {more}.',
    left: 'So bekommt {name} eher {card}.',
    rival: 'Der stärkste Gegner kann dann mit etwa {fame} Ruhm mehr rechnen.',
    price: 'Insgesamt ist der bessere Zug etwa {fame} Ruhm mehr wert.',
    chances: 'Der bessere Zug gewinnt etwa {more} % der Spiele, dieser {less} %.',
    tieBreak: 'Bei bestem Spiel endet das im Gleichstand, und die niedrigste Region hat der Gegner.',
    deep: {
      proof:
        'Nur ein Beweis bis zum Spielende zeigt diesen Fehler. Ohne ihn fahren gute Spieler mit beiden Zügen etwa gleich gut.',
      search: 'Nur eine lange Suche durch die offenen Stapel zeigt diesen Fehler.',
      guess:
        'Keiner der Züge erzwingt mehr Vorsprung. Nur ein Beweis zeigt, dass der bessere gegen mehr Karten des Gegners gewinnt.',
    },
  },
  advice: {
    climb: {
      title: 'Steige auf',
      text: 'Jede Karte, die höher ist als deine vorige, findet ein Heiligtum, und das ist im Schnitt {sanctuary} Ruhm wert. Gute Spieler finden {sanctuaries} je Spiel. Musst du fallen, dann falle tief.',
    },
    start: {
      title: 'Beginne niedrig, aber nicht blind',
      text: 'Mit der niedrigsten statt der höchsten Handkarte zu beginnen, findet {lowFinds} Heiligtümer mehr und bringt {lowGains} Ruhm. Spiele eine hohe Karte nur früh, wenn ihr Auftrag reich ist, denn dann sieht sie fast die ganze Reihe.',
    },
    needs: {
      title: 'Lege schwere Aufträge früh',
      text: 'Wenn du nicht eigens sammelst, wird ein Auftrag mit drei Bedingungen als erste Karte in {metFirst} % der Reihen erfüllt, als siebte in {metSeventh} %. Nimm ihn spät nur, wenn du schon fast alles hast.',
    },
    wonders: {
      title: 'Spare Wunder für das Ende',
      text: 'Eine Region hilft nur den Aufträgen, die vor ihr gelegt wurden, und den Heiligtümern. Eine mit Wundern bringt anderen in den ersten zwei Runden {helpsEarly} Ruhm, in den letzten zwei {helpsLate}.',
    },
    clues: {
      title: 'Lege Hinweise früh',
      text: 'Jeder Hinweis bringt bei jedem späteren Fund eine Karte mehr. Ein Heiligtum ohne Auswahl ist {ofOne} Ruhm wert, das beste von dreien {ofThree}.',
    },
    pick: {
      title: 'Sieh zuerst in die Mitte',
      text: 'Die niedrigste Karte wählt zuerst. Die Karte der Mitte, die am besten zu dir passt, ist {firstPick} Ruhm mehr wert als die drittbeste. Spiele also niedrig, wenn du eine unbedingt willst.',
    },
    source:
      'Die Zahlen sind Mittelwerte aus {games} Spielen dreier Bots mit verdeckten Händen. Der Wert einer Karte ist, was die fertige Reihe ohne sie verlöre.',
  },
};
