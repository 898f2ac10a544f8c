export default {
  listening: 'Erreichbar unter {url}\nDie Clients des Kurses geben die Adresse ohne „ws://“ ein: {bare}',
  next: {
    guest: 'Partie {number} von {games}, „{deal}“: Lass dein Programm dem Raum „{room}“ beitreten. {about}',
    host: 'Partie {number} von {games}, „{deal}“: Lass dein Programm den Raum „{room}“ eröffnen. {about}',
  },
  noneLeft: {
    guest: 'Für einen Gast ist keine Partie mehr übrig.',
    host: 'Für einen Gastgeber ist keine Partie mehr übrig.',
  },
  entered: {
    guest: '  {player} ist beigetreten und bekommt „{deal}“.',
    host: '  {player} hat den Raum für „{deal}“ eröffnet. Die Prüfung tritt bei und wartet auf die Karten.',
  },
  turnedAway: '  Abgewiesen: {cause}',
  endsSoon: '  Die Prüfung endet in {seconds} s, wenn kein Programm den Raum betritt.',
  noticed: '  Bemerkt: {cause}',
  finished: '  Partie {number} wurde zu Ende gespielt.',
  brokenOff: '  Partie {number} wurde abgebrochen.',
  again:
    '  Die Prüfung war vielleicht zu schnell. Sie spielt diese Partie noch einmal, mit {ms} ms vor jeder Nachricht.',
  goodbye: 'Die Prüfung hat diese Partie beendet',
  recorded: 'Die Karten liegen wie in der Aufzeichnung.',
  noSuchDeal: '„{deal}“ ist weder eine Aufzeichnung noch eine dieser Verteilungen: {names}.',
  otherRole: 'Diese Verteilung braucht --as {role}.',
  variants: 'Die Nachrichten des Kurses können die Verteilung dieser Aufzeichnung nicht übertragen.',

  inGame: 'Partie {number}, „{deal}“. {cause}',
  notTested: 'Nicht geprüft. {cause}',
  masked: 'Hier ging etwas schief, aber der Fehler bei „{other}“ kann die Ursache sein.',
  repeat: 'Zum Wiederholen: {command}',
  record: 'Zum Ansehen: {command}',
  summary: 'Bestanden: {passed}. Nicht bestanden: {failed}. Nicht geprüft: {untested}.',
  grave: 'In einem Turnier kann das die Partie kosten oder zum Ausschluss führen: {names}.',
  needsSecret: 'Um eine Partie zu wiederholen, ergänze --secret oder setze SPIELTISCH_SECRET.',
  logged: 'Alle Frames stehen in {path}, und die Aufzeichnungen liegen daneben.',
  slowest: 'Der langsamste dauerte {ms} ms.',

  handshake: {
    path: 'Das Programm hat den Pfad „{path}“ verlangt und HTTP 404 bekommen. Das Relay liegt unter {right}.',
    secret: 'Der Header NetworkSecret enthielt nicht das Secret, daher bekam das Programm HTTP 401.',
    header:
      'Der Header {header} fehlte oder war leer, daher bekam das Programm HTTP 400. Die Anfrage, die den WebSocket öffnet, braucht PlayerName und NetworkSecret.',
    longName: 'Der Header PlayerName hatte mehr als 200 Zeichen, daher bekam das Programm HTTP 400.',
    origin:
      'Das Programm hat den Header Origin mit „{origin}“ gesendet. Lass ihn weg, denn ein Server kann einen fremden ablehnen.',
  },
  room: {
    gameId:
      'Die CreateGameMessage hatte die gameID „{given}“. Sie muss „{right}“ lauten, mit denselben Großbuchstaben.',
    other: 'Das Programm hat den Raum „{given}“ verlangt. Die sessionID muss „{room}“ lauten.',
    spectator: 'Das Programm hat eine SpectatorJoinGameMessage gesendet. Wer mitspielt, sendet eine JoinGameMessage.',
    twice:
      'Das Programm hat einen Raum verlangt, obwohl es schon in einem war. Eine Verbindung kann nur in einem sein.',
    outside:
      'Das Programm hat eine GameActionMessage gesendet, ohne in einem Raum zu sein. Es muss erst einen eröffnen oder betreten.',
  },
  envelope: {
    frame: 'Das Programm hat den Frame {frame} gesendet. {cause}',
    closes: 'BGW-Net schließt bei einem solchen Frame die Verbindung.',
    unknown:
      'Sein {key} ist „{name}“, und das ist keine Anfrage von BGW-Net 0.10. Nötig ist der ganze Name, mit Paket.',
    binary: 'Das Programm hat einen binären Frame gesendet. BGW-Net nimmt nur Text-Frames an.',
    large: 'Das Programm hat einen Frame von mehr als {most} Bytes gesendet, worauf ein Relay die Verbindung schließt.',
    flood: 'Das Programm hat mehr als {most} Frames auf einmal gesendet, worauf das Relay die Verbindung schließt.',
    broken: 'Das Programm hat das WebSocket-Protokoll verletzt ({code}).',
  },
  strayKey: 'Der Schlüssel „{key}“ gehört nicht hierher. Die Schlüssel sind: {keys}.',
  wrongClass:
    'Die Payload {payload} kam mit der clazz „{given}“. Sie muss „{right}“ lauten, denn ein Relay wählt danach sein Schema.',
  unknownClass: 'Die Payload {payload} mit der clazz „{given}“ ist keine der Nachrichten des Spiels: {names}.',
  payload:
    'Die {name} hatte die Payload {payload}. {cause} Ein Kotlin-Client verwirft eine Nachricht oder liest sie falsch, wenn Schlüssel und Typen nicht genau stimmen.',
  deal: {
    never:
      '{player} ist beigetreten, aber binnen {seconds} s kamen keine Karten. Der Gastgeber muss die Partie für zwei starten.',
    impossible: 'Die Verteilung in der {name} ist unmöglich. {cause}',
    names: 'Sie nennt {given}, aber im Raum sind {present}. Jeder Name muss der jeweilige PlayerName sein.',
  },
  order: {
    early: 'Die {name} {payload} kam außer der Reihe.',
    due: 'Die Partie wartete auf die {name} von {player}.',
    twice:
      'Die {name} {payload} kam zweimal. Wer sendet, bekommt eine Antwort, aber keine Kopie, und darf nicht noch einmal senden.',
    afterEnd: 'Die {name} {payload} kam nach dem Ende der Partie, wenn nichts mehr gesendet wird.',
    beforeDeal: 'Die {name} {payload} kam vor der Verteilung, mit der jede Partie beginnt.',
    secondDeal: 'Die {name} {payload} war nicht verlangt. Nur der Gastgeber gibt, und nur einmal.',
  },
  illegal: 'Die {name} {payload} ist regelwidrig. {cause}',
  fitsDialect: 'Der Zug passt zu einem bekannten Dialekt.',
  offended: 'Der letzte Zug der Prüfung ist in einem bekannten Dialekt regelwidrig, und das ist wohl die Ursache.',
  late: 'Die {name} brauchte {ms} ms, erlaubt sind {limitMs} ms. Die Zeit läuft ab der Nachricht davor.',
  silent: 'Das Programm war am Zug, aber binnen {seconds} s kam keine {name}.',
  hungUp: 'Das Programm hat die Verbindung vor dem Ende der Partie geschlossen.',
  left: 'Das Programm ist vor dem Ende der Partie mit „{goodbye}“ gegangen.',
  lastSent: 'Die letzte Nachricht der Prüfung war die {name} {payload}.',
  stalled:
    'Suche in der Ausgabe des Programms nach einer Exception: Vielleicht hält es diese Nachricht für regelwidrig oder wartet auf eine andere.',
  rushed:
    'Eine Nachricht kann direkt auf eine andere folgen. Das Programm muss sie einreihen und der Reihe nach behandeln, auch während einer Animation.',
  needsPauses: 'Das Programm blieb bei {briskMs} ms zwischen den Nachrichten stehen, bei {patientMs} ms aber nicht.',
  interrupted: 'Die Prüfung wurde nach {played} von {games} Partien beendet.',
  neverCame:
    'Nach {played} von {games} Partien hat binnen {seconds} s kein Programm den Raum „{room}“ betreten. Es muss sich mit ws:// verbinden, und für jede Partie neu.',

  passed: {
    handshake: 'Beide Header kamen an, mit einem Namen, den alle Clients lesen können.',
    room: 'Das Programm hat seinen Raum so verlangt, wie BGW-Net es erwartet.',
    envelope: 'Jeder Frame hatte eine bekannte Klasse und genau deren Schlüssel.',
    classNames: 'Jede Nachricht hatte die richtige clazz.',
    keys: 'Jede Payload hatte genau ihre Schlüssel und Typen.',
    deal: 'Seine Verteilungen hatten die richtigen Spieler, volle Hände und jede Karte einmal.',
    shuffle: 'Seine Verteilungen waren weder sortiert noch zweimal gleich.',
    order: 'Jede Nachricht kam, als sie an der Reihe war.',
    rushed: 'Es hat zwei Nachrichten ohne Pause dazwischen verarbeitet.',
    connection: 'Es blieb bis zum Ende jeder Partie.',
    time: 'Jeder Zug kam rechtzeitig.',
    allGames: 'Das Programm kam zu jeder Partie.',
  },
  untested: {
    handshake: 'Kein Programm hat den Raum betreten.',
    room: 'Kein Programm hat den Raum betreten.',
    envelope: 'Es wurde keine Spielnachricht gelesen.',
    classNames: 'Es wurde keine Spielnachricht gelesen.',
    keys: 'Es wurde keine Spielnachricht gelesen.',
    deal: 'Es wurde keine Verteilung des Programms gelesen. Es gibt nur als Gastgeber.',
    shuffle: 'Dafür braucht es zwei Partien mit dem Programm als Gastgeber.',
    order: 'Keine Partie wurde zu Ende gespielt.',
    rushed: 'Das Programm musste nie auf zwei Nachrichten ohne Pause dazwischen antworten.',
    connection: 'Keine Partie wurde zu Ende gespielt.',
    time: 'Keine Partie wurde zu Ende gespielt.',
    allGames: 'Einige Partien wurden nicht gespielt.',
  },

  faraway: {
    deal: {
      falling: 'Die Zahlen fallen, also wird es kein Heiligtum finden.',
      largeDraw: 'Es wird viele Hinweise bekommen und fünf oder mehr Heiligtümer ziehen.',
      comeRound: 'Der Stapel der Heiligtümer wird durchlaufen, und nicht behaltene Karten kommen wieder.',
      advanced: 'Es wird fünf Karten bekommen und drei behalten.',
      rushed: 'Nachrichten werden ohne Pause aufeinander folgen.',
      six: 'Es spielen sechs, also erreichen die zurückgelegten Startkarten die Mitte.',
      hosted: 'Starte ein Grundspiel, sobald die Prüfung beigetreten ist.',
      hostedAdvanced: 'Starte die Variante für Fortgeschrittene, sobald die Prüfung beigetreten ist.',
    },
    unshuffled: 'Der {key} der InitMessage ist größtenteils nach IDs sortiert. Der Gastgeber muss ihn mischen.',
    repeated:
      'Der {key} der InitMessage hat dieselbe Reihenfolge wie in einer früheren Partie. Mische nicht mit einem festen Seed.',
    order: {
      keep: 'In der Variante für Fortgeschrittene behalten zuerst alle drei Karten.',
      first: 'In Runde 1 werden die Karten nacheinander gewählt, in der Reihenfolge von „players“ in der InitMessage.',
      later: 'Die Karten werden nacheinander gewählt, in der Reihenfolge, in der in der Runde davor genommen wurde.',
      collect:
        'Wenn alle gewählt haben, senden alle je eine PhaseTwoMessage, von der niedrigsten eben gespielten Karte zur höchsten.',
    },
    rule: {
      keep: 'Ist isAdvanced wahr, nennen alle zuerst die drei ihrer fünf Karten, die sie behalten.',
      hand: 'Eine Hand verliert die gespielte Karte und bekommt die aus der Mitte genommene dazu.',
      centre:
        'Die Mitte besteht aus den nächsten Karten des drawStack, eine mehr, als es Spieler gibt. In den Runden 1 bis 7 nehmen alle eine, und die letzte verlässt das Spiel.',
      printed:
        'Das Programm hat vielleicht die aufgedruckte Zahl gesendet. Die ID einer Region ist diese Zahl minus eins.',
      first: 'In Runde 1 findet niemand ein Heiligtum, also muss selectedSanctuaryCard null sein.',
      fall: 'Die neue Karte ({newest}) ist niedriger als die davor ({previous}), also muss selectedSanctuaryCard null sein.',
      climb:
        'Die neue Karte ({newest}) ist höher als die davor ({previous}), also zieht man ein Heiligtum und ein weiteres je Hinweis auf den eigenen Regionen und Heiligtümern, hier insgesamt {n}. Man behält eines, und der Rest kommt unter den Stapel.',
      comeRound:
        'Der Stapel ist hier durchlaufen: Nicht behaltene Heiligtümer kommen wieder, in der Reihenfolge, in der sie gezogen wurden.',
      keptAgain:
        'Die Prüfung hatte eben ein Heiligtum behalten, das schon einmal gezogen war, und das ist wohl die Ursache. Nicht behaltene Heiligtümer kommen unter den Stapel und tauchen wieder auf.',
      lastRound:
        'Runde 8 hat keine Mitte, also ist selectedRegionCard null. Trotzdem senden alle eine PhaseTwoMessage, auch mit zweimal null, und nach der letzten endet die Partie.',
    },
    dialect: {
      refill:
        'Darin kommen spätere Mitten vom Ende des drawStack. Nach den Regeln kommen sie wie die erste von seinem Anfang.',
      uncycled:
        'Darin bleiben die nicht behaltenen Heiligtümer der anderen oben auf dem Stapel. Nach den Regeln kommen sie darunter, bevor der Nächste zieht.',
      returned:
        'Darin legt ein Programm seine eigenen zurückgelegten Startkarten zuerst unter den Stapel. Nach den Regeln geschieht das in der Startreihenfolge.',
    },
    passed: {
      keep: 'Es hat drei seiner fünf Karten behalten.',
      hand: 'Es hat nur Karten aus seiner Hand gespielt.',
      centre: 'Es hat nur Karten aus der Mitte genommen.',
      earned: 'Es hat nach einer höheren Karte ein Heiligtum behalten und nach einer niedrigeren keines.',
      drawn: 'Es hat nur gezogene Heiligtümer behalten, auch bei fünf oder mehr.',
      comeRound: 'Es hat nicht behaltene Heiligtümer wieder gezogen, als der Stapel durchlaufen war.',
      lastRound: 'Es hat in Runde 8 keine Region genommen und seine Nachricht auch mit zweimal null gesendet.',
      refill: 'Seine späteren Mitten kommen vom Anfang des drawStack.',
      uncycled: 'Es legt die nicht behaltenen Heiligtümer der anderen unter den Stapel.',
      returned: 'Es legt zurückgelegte Startkarten in der Startreihenfolge unter den Stapel.',
    },
    untested: {
      keep: 'Es hat nie eine Starthand gewählt. Versuche --deal advanced.',
      hand: 'Es hat nie eine Karte gespielt.',
      centre: 'Es hat nie eine Karte genommen.',
      earned: 'Es kam nicht sowohl nach einer höheren als auch nach einer niedrigeren Karte zum Nehmen.',
      drawn: 'Es hat nie fünf oder mehr gezogen. Versuche --deal large-draw.',
      comeRound:
        'Es hat nie gezogen, nachdem der Stapel durchlaufen war. Versuche --deal come-round oder --deal six-players.',
      lastRound:
        'Es musste in Runde 8 nie zweimal null senden. Dafür muss seine letzte Karte niedriger sein als die davor.',
      refill: 'Kein Zug hat gezeigt, woher seine späteren Mitten kommen.',
      uncycled: 'Kein Zug hat gezeigt, wohin es die nicht behaltenen Heiligtümer der anderen legt.',
      returned: 'Nach den Regeln kommen zurückgelegte Startkarten nur zu sechst wieder. Versuche --deal six-players.',
    },
  },
} as const;
