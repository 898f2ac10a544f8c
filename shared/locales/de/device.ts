export default {
  title: 'Plätze auf anderen Geräten',
  how: 'Scanne deinen Code mit der Kamera eines Handys im selben Netz. Oder tippe seine Buchstaben ein unter',
  offer: 'Ein Handy, Tablet oder Laptop im selben Netz kann einen Platz übernehmen. Es braucht nur seinen Browser.',
  noTable:
    'Nur eine Person in einer laufenden Partie auf diesem Computer kann auf ein anderes Gerät wechseln. Beginne zuerst eine Partie oder setze eine fort.',
  qr: 'Der QR-Code für {name}',
  where: {
    screen: 'Spielt an diesem Bildschirm',
    connected: 'Sitzt am Tisch',
    away: 'Das Gerät ist nicht verbunden',
  },
  toDevice: 'Auf ein Gerät',
  toOther: 'Anderes Gerät nehmen',
  toScreen: 'Hier spielen',
  connected: 'Verbundene Geräte: {there} von {all}',
  address: 'Adresse dieses Computers',
  reach: {
    private: 'Geräte in diesem Netz erreichen sie.',
    public:
      'Das ist eine öffentliche Adresse. Einen Platz gibt es nur mit Code, aber die Partie wird unverschlüsselt übertragen.',
    loopback: 'Nur ein Browser auf diesem Computer erreicht sie. Handys brauchen eine Adresse in ihrem Netz.',
  },
  trouble: 'Kein Handy kommt an?',
  checks: [
    'Das Handy muss im selben WLAN sein wie dieser Computer, nicht im Mobilfunk oder in einem VPN.',
    'Gast- und Uninetze trennen Geräte oft voneinander. Verbinde dann diesen Computer und die Handys mit dem Hotspot eines Handys.',
    'Die Firewall dieses Computers muss den Port durchlassen. Das ist die Zahl nach dem Doppelpunkt.',
    'Hat dieser Computer mehrere Adressen, probiere oben eine andere.',
    'Die Adresse beginnt mit http, nicht mit https. Wenn der Browser davor warnt, fahre fort.',
  ],
  cannotListen:
    'Unter {address} kann nichts empfangen werden ({code}). Wähle eine andere Adresse oder spiele an diesem Bildschirm.',
  unsaved: 'Die Geräte konnten nicht gespeichert werden und müssen nach einem Neustart neu Platz nehmen. {cause}',
  notPerson: 'Nur eine Person in einer laufenden Partie auf diesem Computer kann auf einem anderen Gerät spielen.',
  hostFault: 'Auf dem Computer, der die Partie führt, ist etwas schiefgegangen.',
  yourTurn: 'Du bist dran – Spieltisch',
  others: 'Der Tisch',
  join: {
    title: 'Nimm Platz',
    how: 'Tippe die sechs Buchstaben ein, die auf dem großen Bildschirm unter deinem Namen stehen.',
    sit: 'Hinsetzen',
    here: 'Stattdessen hier spielen',
  },
  link: {
    connecting: 'Verbinde …',
    lost: 'Der große Bildschirm antwortet nicht. Neuer Versuch …',
    closed: 'Der Tisch ist geschlossen. Dein Platz kommt zurück, wenn die Partie weitergeht.',
    wrongCode:
      'Kein freier Platz hat diesen Code. Die Codes wechseln alle fünf Minuten, also schau noch einmal auf den großen Bildschirm.',
    staleLink:
      'Dieser QR-Code ist schon benutzt oder stammt von einem früheren Tisch. Lass dir am großen Bildschirm einen neuen zeigen.',
    tooManyTries: 'Es wurden zu viele falsche Codes eingegeben. Warte eine Minute oder scanne den QR-Code.',
    otherTab: 'Dein Platz ist in einem anderen Tab dieses Browsers offen.',
  },
};
