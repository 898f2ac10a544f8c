export default {
  ideas: {
    passed: {
      name: 'Treasures passed',
      lesson:
        '{name} missed a goal that was within reach once, which cost about {amount}. | {name} missed a goal that was within reach {n} times, which cost about {amount}.',
      advice: 'Before you push, try every arrow near you and near your target, with the spare turned each way.',
      gain: 'reaches the goal',
      loss: 'misses the goal',
    },
    waiting: {
      name: 'Where to wait',
      lesson:
        '{name} waited in a poor place once, which cost about {amount}. | {name} waited in a poor place {n} times, which cost about {amount}.',
      advice: 'End your turn where several different pushes would lead on, so that one push cannot spoil it.',
      gain: 'waits in a better place',
      loss: 'waits in a poorer place',
    },
    opened: {
      name: 'Ways opened for rivals',
      lesson:
        '{name} opened ways for a rival once, which cost about {amount}. | {name} opened ways for a rival {n} times, which cost about {amount}.',
      advice: 'If several pushes serve you, take the one that leaves the next player the shortest corridor.',
      gain: 'shuts a rival in',
      loss: 'opens ways for a rival',
    },
    block: {
      name: 'Missed blocks',
      lesson:
        '{name} missed a block once, which cost about {amount}. | {name} missed a block {n} times, which cost about {amount}.',
      advice: 'When you know where a rival is going, above all home, cut that way before you think of your own.',
      gain: 'blocks a rival',
      loss: 'does not block',
    },
  },
  why: {
    home: 'Home was within reach: the better move wins at once.',
    homeByWalk: 'This very push opened the way home. Walking there would have won at once.',
    treasure: 'The treasure was within reach.',
    treasureByWalk: 'This very push opened the way to the treasure, but the pawn did not walk there.',
    wayHome: 'This push left the way home open for {name}. After the better move, no push would have led there.',
    nearTreasure:
      'The treasure stays one turn away against {less}% of the pushes that {name} can make. After the better move, it does against {more}%.',
    nearHome:
      'Home stays one turn away against {less}% of the pushes that {name} can make. After the better move, it does against {more}%.',
    onward:
      'Both moves find the treasure. From where the better one ends, {n} other treasure is one turn away; from here, {less}. | Both moves find the treasure. From where the better one ends, {n} other treasures are one turn away; from here, {less}.',
    freedom:
      'This left {n} treasure within reach of {name}. The better move leaves {fewer}. | This left {n} treasures within reach of {name}. The better move leaves {fewer}.',
    wayToTreasure:
      'This push left the way to the treasure open for {name}. After the better move, no push would have led there.',
    laterWays:
      'As the board now lies, {n} push would take {name} to the goal. The better move leaves {fewer}. | As the board now lies, {n} pushes would take {name} to the goal. The better move leaves {fewer}.',
    ways: 'From where the better move ends, {n} push would lead to the goal; from here, {less}. | From where the better move ends, {n} pushes would lead to the goal; from here, {less}.',
    deep: 'The two moves look alike for the next turn. The better one does better only after the others’ pushes.',
  },
  advice: {
    look: {
      title: 'Look before you push',
      text: 'A new target can be reached at once in {atOnce}% of turns, so expect that there is a way. In {oneArrow}% of the turns with a way, only one or two arrows open it.',
    },
    turn: {
      title: 'Turn the spare',
      text: 'The tile that you push in can be part of your way, above all along the edge. {needsTurning}% of all finds are possible only after turning it.',
    },
    wait: {
      title: 'Wait one push away',
      text: 'If you cannot get there, stop where one more push would do. From such a place the next turn finds the target in {afterGoodWait}% of cases, and from any other in {afterPoorWait}%.',
    },
    shut: {
      title: 'Shut the next player in',
      text: 'You need not know a rival’s target. An average push leaves {usualReach}% of the treasures within the next player’s reach, and the meanest only {leastReach}%.',
    },
    block: {
      title: 'Block the way home',
      text: 'A player with no cards is going home, and everybody can see that. A push at random keeps that way open in {homeOpen}% of cases, but in {canBlock}% some push closes it.',
    },
    source: 'The figures are means over {games} games of two bots that block nobody.',
  },
} as const;
