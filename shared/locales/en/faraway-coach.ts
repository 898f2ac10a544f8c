export default {
  ideas: {
    climb: {
      name: 'The climb',
      lesson:
        '{name} hurt the climb once, which cost about {amount}. | {name} hurt the climb {n} times, which cost about {amount}.',
      advice: 'Go up in small steps, and drop only once, far down: each rise finds a sanctuary.',
      gain: 'finds more sanctuaries',
      loss: 'finds fewer sanctuaries',
    },
    clues: {
      name: 'Clues',
      lesson:
        '{name} passed up a clue once, which cost about {amount}. | {name} passed up a clue {n} times, which cost about {amount}.',
      advice: 'Lay clues early: each adds a card to every later draw.',
      gain: 'draws from more sanctuaries',
      loss: 'draws from fewer sanctuaries',
    },
    needs: {
      name: 'Needs',
      lesson:
        '{name} left a quest short of its needs once, which cost about {amount}. | {name} left a quest short of its needs {n} times, which cost about {amount}.',
      advice: 'Count what your quests still lack, and collect that before you take on another.',
      gain: 'meets more needs',
      loss: 'leaves needs unmet',
    },
    count: {
      name: 'What quests count',
      lesson:
        '{name} chose the card that scores less once, which cost about {amount}. | {name} chose the card that scores less {n} times, which cost about {amount}.',
      advice: 'Before you choose, add up what each card scores itself and what it adds to your other quests.',
      gain: 'scores more',
      loss: 'scores less',
    },
    timing: {
      name: 'The order of the row',
      lesson:
        '{name} laid a card at the wrong time once, which cost about {amount}. | {name} laid a card at the wrong time {n} times, which cost about {amount}.',
      advice: 'Lay a quest first, and the cards with what it wants after it.',
      gain: 'comes at the right time',
      loss: 'is in the wrong order',
    },
    pick: {
      name: 'The first pick',
      lesson:
        '{name} picked too late from the centre once, which cost about {amount}. | {name} picked too late from the centre {n} times, which cost about {amount}.',
      advice: 'Look at the centre before you choose: if you want one card badly, play low.',
      gain: 'picks sooner from the centre',
      loss: 'picks later from the centre',
    },
    rival: {
      name: 'Gifts to rivals',
      lesson:
        '{name} helped a rival once, which cost about {amount}. | {name} helped a rival {n} times, which cost about {amount}.',
      advice: 'Look at what the others’ quests lack, and do not leave it to them.',
      gain: 'leaves the others less',
      loss: 'helps a rival',
    },
    tieBreak: {
      name: 'The tie-break',
      lesson:
        '{name} settled for a level score that loses once, which cost about {amount}. | {name} settled for a level score that loses {n} times, which cost about {amount}.',
      advice: 'In a close game, see who has the lowest region: a tie goes to that player.',
      gain: 'avoids a lost tie',
      loss: 'ends level, and loses',
    },
  },
  why: {
    first: {
      region: 'Card {card}',
      sanctuary: 'The sanctuary ({card})',
    },
    within: {
      region: 'card {card}',
      sanctuary: 'the sanctuary ({card})',
    },
    often: {
      never: 'in no case',
      hardly: 'in hardly any game',
      nearly: 'in nearly every game',
      always: 'for certain',
      inTen: 'in about {n} game of 10 | in about {n} games of 10',
    },
    and: '{first} and {second}',
    needs: '{card} needs {things}, and {n} is still missing. | {card} needs {things}, and {n} are still missing.',
    has: '{card} needs {things}, which are there.',
    unlikely: 'It scores {less}.',
    unlikelyWith: 'With {n} card to come, it is met {less}. | With {n} cards to come, it is met {less}.',
    starved: 'After this move it scores {less}, and after the better one {more}.',
    supply: 'After this move, a quest of the row gets its needs {less}, and after the better one {more}.',
    climb: {
      broken: '{card} is lower than {previous}, so it finds no sanctuary, while {better} would.',
      high: '{card} leaves less room to climb than {better}.',
      fits: '{better} fits the climb better than {card}.',
    },
    finds: 'On average this move leads to {less} more sanctuaries, and the better one to {more}.',
    clue: '{card} shows a clue.',
    draws: 'A later draw has {less} cards on average after this move, and {more} after the better one.',
    counts:
      '{card} gives {fame} per {what}. That comes to about {less} after this move, and {more} after the better one.',
    poorer: '{better} can be expected to score about {more}, and {card} only {less}.',
    total: 'The whole row can be expected to score about {less} after this move, and {more} after the better one.',
    late: 'Card {card} sees only what is laid after it. Played now it scores about {more}, and kept for later {less}.',
    early:
      'Card {card} helps only the quests that were laid before it. Played now it adds about {less} to them, and kept for later {more}.',
    missed: 'A higher card picks later. This one gets {card} from the centre {less}, and the better one {more}.',
    left: 'This makes it likelier that {name} gets {card}.',
    rival: 'The strongest rival can then expect about {fame} fame more.',
    price: 'In all, the better move is worth about {fame} fame more.',
    chances: 'The better move wins about {more}% of the games, and this one {less}%.',
    tieBreak: 'With the best play this ends level, and the other has the lowest region.',
    deep: {
      proof:
        'Only a proof to the end of the game shows this mistake. Good players without one do about as well with either move.',
      search: 'Only a long search of the open decks shows this mistake.',
      guess:
        'Neither move forces more lead. Only a proof shows that the better one wins against more of the other’s cards.',
    },
  },
  advice: {
    climb: {
      title: 'Climb',
      text: 'Each card that is higher than your last finds a sanctuary, and a sanctuary is worth {sanctuary} fame on average. Good players find {sanctuaries} in a game. When you must drop, drop far.',
    },
    start: {
      title: 'Start low, but not blindly',
      text: 'Opening with the lowest card of a hand, and not the highest, finds {lowFinds} more sanctuaries and gains {lowGains} fame. Play a high card early only if its quest is rich, since it then sees most of your row.',
    },
    needs: {
      title: 'Lay hard quests early',
      text: 'Unless you collect for it, a quest with three needs is met in {metFirst}% of rows as the first card, and in {metSeventh}% as the seventh. Late in the game, take one only if you have nearly all that it needs.',
    },
    wonders: {
      title: 'Keep wonders for the end',
      text: 'A region helps only the quests that were laid before it, and your sanctuaries. One with wonders adds {helpsEarly} fame to others in the first two rounds, and {helpsLate} in the last two.',
    },
    clues: {
      title: 'Lay clues early',
      text: 'Each clue adds a card to every later draw. A sanctuary that you had to take is worth {ofOne} fame, and the best of three {ofThree}.',
    },
    pick: {
      title: 'Look at the centre first',
      text: 'The lowest card picks first. The card of the centre that suits you best is worth {firstPick} fame more than the third best, so play low when you want one badly.',
    },
    source:
      'The figures are means over {games} games of three bots with closed hands. A card’s worth is what a finished row would lose without it.',
  },
} as const;
