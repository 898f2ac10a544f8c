export default {
  learn: 'Labyrinth lernen',
  name: 'Labyrinth',
  welcome: 'Das bist du, daheim in deiner Ecke. Finde nacheinander deine zwei Schätze und komm zuerst wieder heim.',
  target: 'Nur du kennst dein Ziel. Es ist auf dem Brett markiert, doch die Gänge führen selten von selbst dorthin.',
  push: 'Darum beginnt jeder Zug mit einem Schub: Die freie Gangkarte kommt an einem Pfeil hinein, und was herausfällt, ist die nächste. Zeige auf einen Pfeil, um es auszuprobieren.',
  walk: 'Nach dem Schub darfst du gehen, so weit die Gänge reichen.',
  found:
    'Gefunden! Ein Schatz gehört dir, wenn du deinen Zug auf ihm beendest. Deine nächste Karte zeigt dein neues Ziel.',
  notFound: 'Ein Schatz gehört dir erst, wenn du deinen Zug auf ihm beendest. Dein Ziel ist also noch dasselbe.',
  ban: 'Nach jedem Schub ist ein Pfeil gesperrt: Niemand darf den letzten Schub direkt zurückschieben. So kann auch der Bot deinen nicht rückgängig machen.',
  riding:
    'Figuren fahren auf ihren Gangkarten mit. Wer hinausgeschoben wird, landet gegenüber auf der neuen Karte. Das kann eine Abkürzung sein.',
  turning: 'Vor dem Schub darfst du die freie Gangkarte drehen: Klicke sie an oder drücke R.',
  home: 'Du hast alle deine Schätze. Beende einen Zug in deiner Ecke, und du gewinnst.',
  pushOnly: 'Schiebe {place}.',
  turnAndPush: 'Drehe die Gangkarte, bis sie nach {sides} offen ist, und schiebe {place}.',
  walkTo: { treasure: 'Wähle dann deinen Schatz und bestätige.', home: 'Wähle dann deine Ecke und bestätige.' },
  outOfReach: {
    treasure: 'In diesem Zug öffnet kein Schub einen Weg zu deinem Schatz. Das kommt oft vor.',
    home: 'Du hast alle deine Schätze, doch in diesem Zug öffnet kein Schub den Heimweg.',
  },
  closer: 'Schiebe irgendwo, geh näher heran oder bleib stehen, und bestätige.',
  won: 'Mit beiden Schätzen daheim: Du gewinnst! Das ist das ganze Spiel: drehen, schieben, gehen. Ein volles hat nur mehr Karten.',
  lost: 'Der Bot war zuerst daheim. Aber du kennst jetzt das ganze Spiel: drehen, schieben, gehen. Ein volles hat nur mehr Karten.',
};
