// A score pad for real cards, and giving a game up.
export default {
  pad: {
    title: 'Score a real game',
    open: 'Score pad',
    name: 'Name of player {n}',
    add: 'Another player',
    remove: 'Remove {name}',
    score: 'Score it',
    correct: 'Correct',
    keep: 'Add to the histories',
    kept: 'In the histories',
    picture: 'Save as a picture',
    anew: 'New sheet',
    loses: 'The cards on this sheet will be gone. The names stay.',
    row: 'Row {n}',
    none: 'That game has no score pad.',
    tooMany: 'The game is for at most {most} players.',
  },
  resign: {
    title: 'Resign',
    ofTwo: 'The game ends here and is kept. It counts as lost for whoever resigns, and as won for the other.',
    ofMore: 'The game ends here for everybody, and is kept. Whoever resigns is last, and nobody wins.',
    as: '{name} resigns',
    playOn: 'Play on',
    done: '{name} has resigned.',
    impossible: 'Only a person can resign, and only a game that is being played here.',
  },
} as const;
