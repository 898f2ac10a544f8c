export default {
  learn: 'Faraway',
  gallery: {
    link: 'Cartes',
    title: 'Toutes les cartes de Faraway',
    count: 'Cartes : {n} sur {all}',
    all: 'Tout afficher',
    empty: 'Aucune carte ne réunit tout cela.',
    box: { title: 'Boîte', base: 'Jeu de base', below: 'Le Peuple du Dessous', stars: 'Sous un ciel d’étoiles' },
    kind: { title: 'Type', region: 'Régions', sanctuary: 'Sanctuaires' },
    biome: { title: 'Biome', red: 'Forêt', green: 'Rivière', blue: 'Désert', yellow: 'Ville', grey: 'Havre' },
    wonder: { title: 'Merveille offerte', mineral: 'Pierre', animal: 'Chimère', plant: 'Chardon' },
    time: { title: 'Moment', day: 'Jour', night: 'Nuit' },
    quest: {
      title: 'Quête',
      none: 'Sans quête',
      fixed: 'Gain fixe',
      counting: 'Gain par symbole',
      needs: 'Avec prérequis',
    },
  },
  win: {
    title: 'Gain forcé',
    about:
      'Vous reprenez une partie à deux dont la victoire peut être forcée, quoi que fasse le bot et quelque carte qu’il cache. Peu de coups y mènent, et pas le plus évident.',
    aim: 'Forcez la victoire.',
    how: 'Mains et pioches sont visibles : le milieu montre la suite, et F ce que vaut chaque rangée.',
    holding: 'Exact, la victoire est toujours à vous.',
    keepOn: 'Le bot se défend de son mieux : tenez jusqu’à la dernière carte.',
    missed: 'Le gain forcé vous échappe.',
    why: '« {move} » ne gagne pas contre toute défense.',
    solved: 'Chacun de vos coups forçait la victoire.',
  },
  lead: {
    title: 'Avance maximale',
    about:
      'Ici, gagner ne suffit pas. Forcez la plus grande avance que la position permet, contre la meilleure défense.',
    aim: 'Forcez une avance de {goal} points.',
    how: 'On ne peut pas forcer plus. Mains et pioches sont visibles.',
    holding: 'Exact, l’avance de {goal} est toujours à vous.',
    keepOn: 'Le bot ne cède rien : tenez jusqu’à la dernière carte.',
    missed: 'Une partie de l’avance vous échappe.',
    why: 'Après « {move} », le bot peut vous tenir sous {goal}.',
    solved: 'Chacun de vos coups gardait l’avance maximale.',
  },
  cardsLeft: 'Encore {n} carte à jouer | Encore {n} cartes à jouer',
  lesson: {
    play: 'Jouez la carte {card} (touche {key}).',
    region: 'la carte {card}',
    anyRegion: 'n’importe quelle région',
    take: 'Prenez {take} au centre.',
    keep: 'Gardez le sanctuaire marqué.',
    keepAndTake: 'Gardez le sanctuaire marqué, et prenez {take}.',
    welcome:
      'Vous traversez huit régions, posées de gauche à droite. Puis vous rentrez, de droite à gauche, et c’est seulement au retour que vous gagnez de la renommée.',
    quest:
      'Le bas d’une carte est sa quête. La 21 rapporte 8 de renommée, si vous avez déjà croisé deux pierres quand vous l’atteignez au retour.',
    wonders:
      'Pierres, chimères et chardons sont des merveilles. Une carte montre les siennes en haut à droite : la 2 a les deux pierres.',
    questFirst:
      'Au retour, vous croisez d’abord vos dernières cartes. La quête se pose donc maintenant, et ses pierres ensuite.',
    centre:
      'Les deux cartes sont révélées ensemble. Puis chacun en reprend une, et le plus petit numéro choisit d’abord.',
    feed: 'Pour l’instant, la 21 ne voit aucune pierre et ne rapporterait rien. Elle verra tout ce que vous poserez à sa droite.',
    met: 'Au retour, vous passez la 2 et ses pierres, puis vous atteignez la 21. Voilà 8 de renommée assurés.',
    experimentLater: 'La 46 demande aussi deux pierres. Nous ferons un essai avec elle.',
    bigQuest:
      'La 63 rapporte 15 pour deux chimères et un chardon. Vous n’en avez pas encore, mais cinq cartes restent à venir.',
    sanctuary:
      'Votre 63 est plus grande que la carte précédente : vous trouvez un sanctuaire. Vous en piochez un, plus un par indice : le petit parchemin, comme sur la 63.',
    sanctuarySeen:
      'Les sanctuaires se posent à côté de la rangée, où chaque quête les voit. L’un de ceux-ci a une chimère.',
    feedAgain: 'Il manque encore à la 63 une chimère et un chardon, et la 7 a les deux.',
    metAgain:
      'La 7 et votre sanctuaire remplissent la quête de la 63 : 15 de renommée. La 7 était plus petite : pas de nouveau sanctuaire.',
    experiment:
      'Voici l’essai. La 46 rapporte 10 pour deux pierres et une chimère, et vous avez les trois. Va-t-elle compter ?',
    failed:
      'La 46 ne rapporte rien. Ses pierres sont à sa gauche : au retour, vous atteignez la 46 avant la 2. Seules de nouvelles pierres la sauveraient.',
    flatFame: 'Aucune pierre n’est offerte ici, mais un sanctuaire rapporte simplement 5.',
    counting:
      'Certaines quêtes comptent. La 10 rapporte 3 par carte de nuit qu’elle voit : elle se pose donc avant vos nuits.',
    anyCard: 'Vos deux dernières cartes sont déjà en main : ce choix est libre.',
    night: 'L’anneau de lune autour de son numéro fait de la 26 une carte de nuit : 3 de renommée pour la 10.',
    nightSanctuary: 'Un sanctuaire avec un anneau de lune compte aussi : 3 de plus.',
    lastCard:
      'La dernière carte compte en premier, et ne voit qu’elle-même et vos sanctuaires. Mais toutes les autres la voient.',
    lastSanctuary: 'La 26 et la 29 récompensent toutes deux les chardons : un de plus vaut 5.',
    wayBack:
      'Le retour : les rangées sont retournées, puis révélées depuis la droite. Chaque carte ne compte que ce qui est déjà visible.',
    whyFailed:
      'Quand la 46 est révélée, la 2 est encore cachée. Aucune pierre en vue : elle rapporte 0. Choisissez ce 0 sur le carnet pour voir ce qu’elle voit.',
    whyMet:
      'La 21 est révélée en dernier, et voit toute la rangée. Les deux mêmes pierres sont alors visibles. Choisissez son 8 sur le carnet.',
    ownFailure:
      'Votre {card} ne rapporte rien : {reason}. Elle ne voit qu’elle-même, les cartes à sa droite et vos sanctuaires.',
    moral:
      'C’est tout l’art de Faraway : les quêtes d’abord, ce qu’elles demandent ensuite. Ces coups servaient à apprendre ; dans vos parties, vous en trouverez de plus forts.',
    strayed:
      'Vous suivez votre propre route, et vous pouvez continuer. Rappelez-vous qu’une quête voit sa carte, celles à sa droite et vos sanctuaires.',
  },
} as const;
