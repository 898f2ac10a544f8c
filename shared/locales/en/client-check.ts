export default {
  listening: 'Listening on {url}\nThe course’s clients enter it without “ws://”: {bare}',
  next: {
    guest: 'Game {number} of {games}, “{deal}”: let your program join the room “{room}”. {about}',
    host: 'Game {number} of {games}, “{deal}”: let your program create the room “{room}”. {about}',
  },
  noneLeft: { guest: 'No game is left for a guest.', host: 'No game is left for a host.' },
  entered: {
    guest: '  {player} has joined, and is dealt “{deal}”.',
    host: '  {player} has created the room for “{deal}”. The check joins it, and waits for the deal.',
  },
  turnedAway: '  Turned away: {cause}',
  endsSoon: '  The check ends in {seconds} s, unless a program enters the room.',
  noticed: '  Noticed: {cause}',
  finished: '  Game {number} was played to its end.',
  brokenOff: '  Game {number} was broken off.',
  again: '  The check may have been too fast. It plays that game again, with {ms} ms before each message.',
  goodbye: 'The check has ended this game',
  recorded: 'The deal is that of the record.',
  noSuchDeal: '“{deal}” is neither a record nor one of the deals: {names}.',
  otherRole: 'That deal needs --as {role}.',
  variants: 'The course’s messages cannot carry the deal of this record.',

  inGame: 'Game {number}, “{deal}”. {cause}',
  notTested: 'Not tested. {cause}',
  masked: 'Something went wrong here, but the failure of “{other}” may be its cause.',
  repeat: 'To repeat it: {command}',
  record: 'To look at it: {command}',
  summary: 'Passed: {passed}. Failed: {failed}. Not tested: {untested}.',
  grave: 'In a tournament, these can cost the game or get the program excluded: {names}.',
  needsSecret: 'To repeat a game, add --secret or set SPIELTISCH_SECRET.',
  logged: 'All frames are in {path}, and the records are beside it.',
  slowest: 'The slowest took {ms} ms.',

  handshake: {
    path: 'The program asked for the path “{path}”, and got HTTP 404. The relay is at {right}.',
    secret: 'The header NetworkSecret did not hold the secret, so the program got HTTP 401.',
    header:
      'The header {header} was missing or empty, so the program got HTTP 400. The request that opens the WebSocket needs both PlayerName and NetworkSecret.',
    longName: 'The header PlayerName had more than 200 characters, so the program got HTTP 400.',
    origin:
      'The program sent the header Origin with “{origin}”. Leave it out, since a server may refuse a foreign one.',
  },
  room: {
    gameId: 'The CreateGameMessage had the gameID “{given}”. It must be “{right}”, with the same capitals.',
    other: 'The program asked for the room “{given}”. The sessionID must be “{room}”.',
    spectator: 'The program sent a SpectatorJoinGameMessage. A player sends a JoinGameMessage.',
    twice: 'The program asked for a room while it was in one. A connection can be in only one.',
    outside: 'The program sent a GameActionMessage while it was in no room. It must create or join one first.',
  },
  envelope: {
    frame: 'The program sent the frame {frame}. {cause}',
    closes: 'BGW-Net closes the connection on such a frame.',
    unknown: 'Its {key} is “{name}”, which is no request of BGW-Net 0.10. The whole name is needed, with its package.',
    binary: 'The program sent a binary frame. BGW-Net takes only text frames.',
    large: 'The program sent a frame of more than {most} bytes, on which a relay closes the connection.',
    flood: 'The program sent more than {most} frames at once, on which the relay closes the connection.',
    broken: 'The program broke the WebSocket protocol ({code}).',
  },
  strayKey: 'The key “{key}” does not belong here. The keys are: {keys}.',
  wrongClass:
    'The payload {payload} came with the clazz “{given}”. It must be “{right}”, since a relay picks its schema by that.',
  unknownClass: 'The payload {payload} with the clazz “{given}” is none of the game’s messages: {names}.',
  payload:
    'The {name} had the payload {payload}. {cause} A Kotlin peer drops or misreads a message that has not exactly its keys and types.',
  deal: {
    never: '{player} joined, but no deal came within {seconds} s. The host must start the game for two players.',
    impossible: 'The deal in the {name} is impossible. {cause}',
    names: 'It seats {given}, but the room has {present}. Each name must be that player’s PlayerName.',
  },
  order: {
    early: 'The {name} {payload} came out of turn.',
    due: 'The game was waiting for the {name} of {player}.',
    twice: 'The {name} {payload} came twice. A sender gets a response but no copy, and must not send it again.',
    afterEnd: 'The {name} {payload} came after the end of the game, when no more is sent.',
    beforeDeal: 'The {name} {payload} came before the deal, which is the first message of a game.',
    secondDeal: 'The {name} {payload} was not wanted. Only the host deals, and only once.',
  },
  illegal: 'The {name} {payload} is illegal. {cause}',
  fitsDialect: 'The move fits a known dialect.',
  offended: 'The check’s last move is illegal in a known dialect, which is the likely cause.',
  late: 'The {name} took {ms} ms, and {limitMs} ms are allowed. The time runs from the message before it.',
  silent: 'It was the program’s turn, but no {name} came within {seconds} s.',
  hungUp: 'The program closed the connection before the game was over.',
  left: 'The program left with “{goodbye}” before the game was over.',
  lastSent: 'The check’s last message was the {name} {payload}.',
  stalled:
    'Look for an exception in the program’s own output: it may take that message for illegal, or wait for another.',
  rushed:
    'A message can come right behind another. The program must queue them and handle them in order, also during an animation.',
  needsPauses: 'The program stopped with {briskMs} ms between messages, but not with {patientMs} ms.',
  interrupted: 'The check was stopped after {played} of {games} games.',
  neverCame:
    'After {played} of {games} games, no program entered the room “{room}” within {seconds} s. It must connect with ws://, and anew for each game.',

  passed: {
    handshake: 'Both headers came, with a name that all clients can read.',
    room: 'The program asked for its room as BGW-Net expects.',
    envelope: 'Every frame had a known class and exactly its keys.',
    classNames: 'Every message had its right clazz.',
    keys: 'Every payload had exactly its keys and types.',
    deal: 'Its deals had the right players, full hands and every card once.',
    shuffle: 'Its deals were neither in order nor the same twice.',
    order: 'Every message came in its turn.',
    rushed: 'It took two messages with no gap between them.',
    connection: 'It stayed until each game was over.',
    time: 'Every move came in time.',
    allGames: 'The program came to every game.',
  },
  untested: {
    handshake: 'No program entered the room.',
    room: 'No program entered the room.',
    envelope: 'No game message was read.',
    classNames: 'No game message was read.',
    keys: 'No game message was read.',
    deal: 'No deal of the program was read. It deals only as the host.',
    shuffle: 'This takes two games with the program as the host.',
    order: 'No game was played to its end.',
    rushed: 'The program never had to answer two messages with no gap between them.',
    connection: 'No game was played to its end.',
    time: 'No game was played to its end.',
    allGames: 'Some games were not played.',
  },

  faraway: {
    deal: {
      falling: 'The numbers fall, so it will find no sanctuary.',
      largeDraw: 'It will get many clues, and draw five sanctuaries or more.',
      comeRound: 'The sanctuary deck will run through, and unkept cards will come up again.',
      advanced: 'It will get five cards, and keep three.',
      rushed: 'Messages will come with no gap between them.',
      six: 'Six will play, so the returned starting cards will reach the centre.',
      hosted: 'Once the check has joined, start a base game.',
      hostedAdvanced: 'Once the check has joined, start an advanced game.',
    },
    unshuffled: 'The {key} of the InitMessage is mostly in the order of its ids. The host must shuffle it.',
    repeated:
      'The {key} of the InitMessage is in the same order as in an earlier game. Do not shuffle with a fixed seed.',
    order: {
      keep: 'In the advanced variant, everybody first keeps three cards.',
      first: 'In round 1, cards are chosen one after another, in the order of “players” in the InitMessage.',
      later: 'Cards are chosen one after another, in the order in which the players collected in the round before.',
      collect:
        'Once all have chosen, everybody sends one PhaseTwoMessage, from the lowest card just played to the highest.',
    },
    rule: {
      keep: 'If isAdvanced is true, each player first names the three of their five cards that they keep.',
      hand: 'A hand loses the card that is played, and gains the one that is taken from the centre.',
      centre:
        'A centre is the next cards of drawStack, one more than there are players. Everybody takes one in rounds 1 to 7, and the last one leaves the game.',
      printed: 'The program may have sent the printed number. A region’s id is that number minus one.',
      first: 'Nobody finds a sanctuary in round 1, so selectedSanctuaryCard must be null.',
      fall: 'The new card ({newest}) is lower than the one before ({previous}), so selectedSanctuaryCard must be null.',
      climb:
        'The new card ({newest}) is higher than the one before ({previous}), so the player draws one sanctuary and one more for each clue on their regions and sanctuaries, here {n} in all. They keep one, and the rest go under the deck.',
      comeRound:
        'The deck has run through here: unkept sanctuaries come up again, in the order in which they were drawn.',
      keptAgain:
        'The check had just kept a sanctuary that had been drawn before, which is the likely cause. Unkept sanctuaries go under the deck, and come up again.',
      lastRound:
        'Round 8 has no centre, so selectedRegionCard is null. Everybody still sends a PhaseTwoMessage, even with two nulls, and the game ends after the last.',
    },
    dialect: {
      refill:
        'In it, later centres come from the end of drawStack. By the rules, they come from its front, like the first.',
      uncycled:
        'In it, the others’ unkept sanctuaries stay on top of the deck. By the rules, they go under it before the next player draws.',
      returned:
        'In it, a program puts its own returned starting cards under the deck first. By the rules, they go there in starting order.',
    },
    passed: {
      keep: 'It kept three of its five cards.',
      hand: 'It played only cards of its hand.',
      centre: 'It took only cards of the centre.',
      earned: 'It kept a sanctuary after a higher card, and none after a lower one.',
      drawn: 'It kept only sanctuaries that it drew, also from five or more.',
      comeRound: 'It drew unkept sanctuaries again after the deck had run through.',
      lastRound: 'It took no region in round 8, and sent its message even with two nulls.',
      refill: 'Its later centres come from the front of drawStack.',
      uncycled: 'It puts the others’ unkept sanctuaries under the deck.',
      returned: 'It puts returned starting cards under the deck in starting order.',
    },
    untested: {
      keep: 'It never kept a starting hand. Try --deal advanced.',
      hand: 'It never played a card.',
      centre: 'It never took a card.',
      earned: 'It did not collect after both a higher and a lower card.',
      drawn: 'It never drew five or more. Try --deal large-draw.',
      comeRound: 'It never drew after the deck had run through. Try --deal come-round or --deal six-players.',
      lastRound:
        'It never had to send two nulls in round 8. For that, its last card must be lower than the one before.',
      refill: 'No move showed where its later centres come from.',
      uncycled: 'No move showed where it puts the others’ unkept sanctuaries.',
      returned: 'By the rules, returned starting cards come up only with six players. Try --deal six-players.',
    },
  },
} as const;
