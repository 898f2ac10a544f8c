export default {
  learn: 'Faraway lernen',
  gallery: {
    link: 'Alle Karten',
    title: 'Alle Karten von Faraway',
    count: '{n} von {all} Karten',
    all: 'Alle zeigen',
    empty: 'Keine Karte hat all das.',
    box: { title: 'Schachtel', base: 'Grundspiel', below: 'Völker der Tiefe', stars: 'Sternenhimmel' },
    kind: { title: 'Art', region: 'Regionen', sanctuary: 'Heiligtümer' },
    biome: { title: 'Landschaft', red: 'Wald', green: 'Fluss', blue: 'Wüste', yellow: 'Stadt', grey: 'Zuflucht' },
    wonder: { title: 'Gezeigtes Wunder', mineral: 'Stein', animal: 'Schimäre', plant: 'Distel' },
    time: { title: 'Tageszeit', day: 'Tag', night: 'Nacht' },
    quest: {
      title: 'Auftrag',
      none: 'Kein Auftrag',
      fixed: 'Fester Ruhm',
      counting: 'Ruhm je Symbol',
      needs: 'Mit Bedingung',
    },
  },
  win: {
    title: 'Sieg erzwingen',
    about:
      'Du übernimmst ein Spiel zu zweit, in dem sich der Sieg erzwingen lässt: was der Bot auch tut und welche Karte er auch verdeckt. Wenige Züge führen dahin, der naheliegende nicht.',
    aim: 'Erzwinge von hier aus den Sieg.',
    how: 'Alle Handkarten und beide Stapel sind offen: Die Mitte zeigt, was kommt, und F, was jede Reihe jetzt brächte.',
    holding: 'Richtig, der Sieg bleibt dir sicher.',
    keepOn: 'Der Bot wehrt sich, so gut er kann. Bleib also bis zur letzten Karte genau.',
    missed: 'Damit ist der sichere Sieg vergeben.',
    why: '„{move}“ gewinnt nicht gegen jede Verteidigung.',
    solved: 'Jeder deiner Züge hat den Sieg erzwungen.',
  },
  lead: {
    title: 'Größter Vorsprung',
    about:
      'Gewinnen reicht hier nicht. Erzwinge gegen die beste Verteidigung den größten Vorsprung, den die Stellung hergibt.',
    aim: 'Erzwinge {goal} Ruhm Vorsprung.',
    how: 'Mehr lässt sich hier nicht erzwingen. Alle Handkarten und beide Stapel sind offen.',
    holding: 'Richtig, {goal} Vorsprung bleiben dir sicher.',
    keepOn: 'Der Bot verschenkt nichts. Bleib also bis zur letzten Karte genau.',
    missed: 'Damit ist ein Teil des Vorsprungs vergeben.',
    why: 'Nach „{move}“ kann der Bot dich unter {goal} halten.',
    solved: 'Jeder deiner Züge hat den größten Vorsprung gehalten.',
  },
  cardsLeft: 'noch {n} Karte zu spielen | noch {n} Karten zu spielen',
  lesson: {
    play: 'Spiele die {card} (Taste {key}).',
    region: 'die {card}',
    anyRegion: 'irgendeine Region',
    take: 'Nimm {take} aus der Mitte.',
    keep: 'Behalte das markierte Heiligtum.',
    keepAndTake: 'Behalte das markierte Heiligtum und nimm {take}.',
    welcome:
      'Du reist durch acht Regionen und legst sie von links nach rechts. Dann gehst du heim, von rechts nach links, und erst auf diesem Rückweg erntest du Ruhm.',
    quest:
      'Unten auf einer Karte steht ihr Auftrag. Die 21 bringt 8 Ruhm, wenn du auf dem Rückweg schon an zwei Steinen vorbeigekommen bist, sobald du sie erreichst.',
    wonders:
      'Steine, Schimären und Disteln sind Wunder. Eine Karte zeigt ihre eigenen oben rechts: Die 2 hat beide Steine.',
    questFirst:
      'Auf dem Rückweg triffst du deine späteren Karten zuerst. Also kommt jetzt der Auftrag, und seine Steine kommen danach.',
    centre:
      'Beide Karten werden zugleich aufgedeckt. Dann nehmt ihr je eine neue, und die niedrigere Zahl wählt zuerst.',
    feed: 'Noch sieht die 21 keinen Stein und brächte nichts. Alles, was du rechts von ihr legst, wird sie sehen.',
    met: 'Auf dem Rückweg kommst du erst an der 2 mit ihren Steinen vorbei und dann zur 21. Diese 8 Ruhm sind dir sicher.',
    experimentLater: 'Auch die 46 verlangt zwei Steine. Mit ihr probieren wir später etwas aus.',
    bigQuest:
      'Die 63 bringt 15 Ruhm für zwei Schimären und eine Distel. Noch hast du keine, aber es folgen ja fünf Karten.',
    sanctuary:
      'Deine 63 ist höher als die Karte davor, also findest du ein Heiligtum. Du ziehst eines und ein weiteres je Hinweis: Das ist die kleine Landkarte, wie auf der 63.',
    sanctuarySeen:
      'Heiligtümer liegen neben der Reihe, wo jeder Auftrag sie sieht. Eines von diesen hat eine Schimäre.',
    feedAgain: 'Der 63 fehlen noch eine Schimäre und eine Distel, und die 7 hat beides.',
    metAgain:
      'Die 7 und dein Heiligtum erfüllen den Auftrag der 63: 15 Ruhm. Die 7 war niedriger, also gibt es kein neues Heiligtum.',
    experiment:
      'Jetzt der Versuch. Die 46 bringt 10 Ruhm für zwei Steine und eine Schimäre, und du besitzt alle drei. Ob sie etwas bringt?',
    failed:
      'Die 46 bringt nichts. Ihre Steine liegen links von ihr: Auf dem Rückweg erreichst du die 46 vor der 2. Nur neue Steine könnten sie noch retten.',
    flatFame: 'Einen Stein gibt es hier nicht, aber ein Heiligtum bringt einfach 5 Ruhm.',
    counting:
      'Manche Aufträge zählen mit. Die 10 bringt 3 Ruhm für jede Nachtkarte, die sie sieht. Sie gehört also vor deine Nächte.',
    anyCard: 'Deine letzten beiden Karten hast du schon auf der Hand, also hast du freie Wahl.',
    night: 'Der Mondring um ihre Zahl macht die 26 zur Nachtkarte: 3 Ruhm für die 10.',
    nightSanctuary: 'Auch ein Heiligtum mit Nachtring zählt: noch einmal 3.',
    lastCard:
      'Die letzte Karte zählt zuerst und sieht nur sich selbst und deine Heiligtümer. Dafür wird sie von allen anderen gesehen.',
    lastSanctuary: 'Die 26 und die 29 zahlen beide für Disteln. Eine weitere ist also 5 Ruhm wert.',
    wayBack:
      'Der Rückweg: Die Reihen werden umgedreht und von rechts her aufgedeckt. Jede Karte zählt nur, was dann schon offen liegt.',
    whyFailed:
      'Wenn die 46 aufgedeckt wird, liegt die 2 noch verdeckt. Kein Stein ist in Sicht, also bringt sie 0. Wähle diese 0 auf dem Block, um ihre Sicht zu sehen.',
    whyMet:
      'Die 21 wird zuletzt aufgedeckt und sieht die ganze Reihe. Dieselben zwei Steine liegen dann offen. Wähle ihre 8 auf dem Block, um das zu sehen.',
    ownFailure:
      'Deine {card} bringt nichts: {reason}. Sie sieht nur sich selbst, die Karten rechts von ihr und deine Heiligtümer.',
    moral:
      'Das ist der Kern von Faraway: Lege Aufträge früh und danach, was sie brauchen. Diese Züge waren zum Lernen gewählt; in deinem eigenen Spiel findest du stärkere.',
    strayed:
      'Du gehst deinen eigenen Weg und kannst gern so weiterspielen. Denk daran: Ein Auftrag sieht seine Karte, die Karten rechts davon und deine Heiligtümer.',
  },
};
