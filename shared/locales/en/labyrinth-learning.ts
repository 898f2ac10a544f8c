export default {
  learn: 'Learn Labyrinth',
  name: 'Labyrinth',
  welcome:
    'This is you, at home in your corner. Find your two treasures, one after the other, and be the first to come home again.',
  target: 'Only you know your target. It is marked on the board, but the corridors seldom lead there by themselves.',
  push: 'So every turn begins with a push: the spare tile goes in at an arrow, and the tile that falls out is the next spare. Point at an arrow to try it.',
  walk: 'After the push you may walk as far as the corridors lead.',
  found: 'Found! A treasure is yours when you end your turn on it. Your next card shows your new target.',
  notFound: 'A treasure is yours only when you end your turn on it, so your target is still the same.',
  ban: 'After each push, one arrow is closed: nobody may push the last push straight back. That also keeps the bot from undoing yours.',
  riding:
    'Pawns ride on their tiles. One that is pushed off the board lands on the opposite side, on the tile that came in. That can be a short cut.',
  turning: 'You may turn the spare before you push: click it, or press R.',
  home: 'You have all your treasures. End a turn in your own corner to win.',
  pushOnly: 'Push {place}.',
  turnAndPush: 'Turn the spare until it is open {sides}, and push {place}.',
  walkTo: { treasure: 'Then pick your treasure, and confirm.', home: 'Then pick your corner, and confirm.' },
  outOfReach: {
    treasure: 'No push opens a way to your treasure this turn. That happens often.',
    home: 'You have all your treasures, but no push opens a way home this turn.',
  },
  closer: 'Push anywhere, walk closer or stay, and confirm.',
  won: 'Home with both treasures: you win! That is the whole game: turn, push, walk. A full one only has more cards.',
  lost: 'The bot came home first. But you know the whole game now: turn, push, walk. A full one only has more cards.',
} as const;
