export default {
  learn: 'Learn Faraway',
  gallery: {
    link: 'All cards',
    title: 'All cards of Faraway',
    count: '{n} of {all} cards',
    all: 'Show all',
    empty: 'No card has all of that.',
    box: { title: 'Box', base: 'Base game', below: 'People from Below', stars: 'Under Starry Skies' },
    kind: { title: 'Kind', region: 'Regions', sanctuary: 'Sanctuaries' },
    biome: { title: 'Biome', red: 'Forest', green: 'River', blue: 'Desert', yellow: 'City', grey: 'Haven' },
    wonder: { title: 'Wonder shown', mineral: 'Stone', animal: 'Chimera', plant: 'Thistle' },
    time: { title: 'Time', day: 'Day', night: 'Night' },
    quest: {
      title: 'Quest',
      none: 'No quest',
      fixed: 'Fixed fame',
      counting: 'Fame per symbol',
      needs: 'Has needs',
    },
  },
  win: {
    title: 'Win by force',
    about:
      'You take over a game of two that can be won by force: whatever the bot does, and whichever card it hides. Few moves get there, and the obvious one does not.',
    aim: 'Win by force from here.',
    how: 'All hands and both decks are open: the middle shows what is coming, and F what each row would score now.',
    holding: 'Right, the win is still yours.',
    keepOn: 'The bot defends as well as it can, so keep it up to the last card.',
    missed: 'That gave the forced win away.',
    why: '“{move}” does not win against every defence.',
    solved: 'Every one of your moves won by force.',
  },
  lead: {
    title: 'Greatest lead',
    about: 'Winning is not enough here. Force the greatest lead that the position holds, against the best defence.',
    aim: 'Force a lead of {goal} fame.',
    how: 'That is the most that can be forced here. All hands and both decks are open.',
    holding: 'Right, a lead of {goal} is still yours.',
    keepOn: 'The bot gives nothing away, so keep it up to the last card.',
    missed: 'That gave some of the lead away.',
    why: 'After “{move}”, the bot can hold you below {goal}.',
    solved: 'Every one of your moves kept the greatest lead.',
  },
  cardsLeft: '{n} card left to play | {n} cards left to play',
  lesson: {
    play: 'Play the {card} (key {key}).',
    region: 'the {card}',
    anyRegion: 'any region',
    take: 'Take {take} from the centre.',
    keep: 'Keep the marked sanctuary.',
    keepAndTake: 'Keep the marked sanctuary, and take {take}.',
    welcome:
      'You travel through eight regions, laid from left to right. Then you walk home, from right to left, and only on that way back do you earn fame.',
    quest:
      'The lower half of a card is its quest. The 21 gives 8 fame, if you have already come past two stones when you reach it on the way back.',
    wonders: 'Stones, chimeras and thistles are wonders. A card shows its own at the top right: the 2 has both stones.',
    questFirst: 'On the way back you meet your later cards first. So the quest goes down now, and its stones after it.',
    centre: 'Both cards are revealed together. Then each of you takes a new one, and the lower number picks first.',
    feed: 'So far the 21 sees no stone, and would give nothing. Whatever you lay to its right, it will see.',
    met: 'Walking back, you pass the 2 with its stones, and then reach the 21. That is 8 fame, for certain.',
    experimentLater: 'The 46 asks for two stones as well. We will try something with it later.',
    bigQuest:
      'The 63 gives 15 fame for two chimeras and a thistle. You have none yet, but five cards are still to come.',
    sanctuary:
      'Your 63 is higher than the card before it, so you find a sanctuary. You draw one, and one more for each clue you have: the little map, as on the 63.',
    sanctuarySeen: 'Sanctuaries lie beside the row, where every quest sees them. One of these has a chimera.',
    feedAgain: 'The 63 still lacks a chimera and a thistle, and the 7 has both.',
    metAgain: 'The 7 and your sanctuary meet the 63’s quest: 15 fame. The 7 was lower, so there is no new sanctuary.',
    experiment:
      'Now the experiment. The 46 gives 10 fame for two stones and a chimera, and you own all three. Will it score?',
    failed:
      'The 46 gives nothing. Its stones lie to its left: on the way back you reach the 46 before the 2. Only new stones could still save it.',
    flatFame: 'No stone is on offer here, but one sanctuary simply gives 5 fame.',
    counting:
      'Some quests count. The 10 gives 3 fame for each night card that it sees, so it goes down before your nights.',
    anyCard: 'Your last two cards are already in your hand, so this choice is free.',
    night: 'The moon ring round its number makes the 26 a night card: 3 fame for the 10.',
    nightSanctuary: 'A sanctuary with a night ring counts too: 3 more.',
    lastCard: 'The last card scores first, and sees only itself and your sanctuaries. But all the others see it.',
    lastSanctuary: 'The 26 and the 29 both pay for thistles, so one more is worth 5 fame.',
    wayBack:
      'The way back: the rows are turned face down and revealed from the right. Each card counts only what is face up by then.',
    whyFailed:
      'When the 46 is revealed, the 2 is still face down. No stones are in sight, so it gives 0. Pick that 0 on the pad to see its view.',
    whyMet:
      'The 21 is revealed last, and sees the whole row. The same two stones are face up by then. Pick its 8 on the pad to see that.',
    ownFailure:
      'Your {card} gives nothing: {reason}. It sees only itself, the cards to its right and your sanctuaries.',
    moral:
      'That is the heart of Faraway: lay quests early, and what they need after them. These moves were chosen to teach; in a game of your own you will find stronger ones.',
    strayed:
      'You are going your own way, and are welcome to play on. Remember that a quest sees its own card, those to its right and your sanctuaries.',
  },
} as const;
