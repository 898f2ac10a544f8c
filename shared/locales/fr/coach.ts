export default {
  lessons: 'Pour la prochaine fois',
  deep: 'Seul un long calcul le montre',
  accuracy: 'Précision',
  accuracyOf: 'Précision : {accuracy}',
  aboutAccuracy:
    'La moyenne de tous les choix. Un meilleur coup vaut 100 %, et la plus petite erreur environ un tiers.',
  background: 'Analyser les parties finies en arrière-plan',
  advice: 'Bien jouer',
  whyNot: '« {played} » aurait été une erreur. {why}',
  noPuzzle: 'Aucune énigme nette n’est apparue sur ce thème. Un autre essai distribue de nouvelles parties.',
  noRecords: 'Il n’y a aucune partie dans {folder}.',
  split: {
    result: {
      two: {
        up: '{name} a gagné de {amount}.',
        down: '{name} a perdu de {amount}.',
        level: '{name} a fini à égalité.',
      },
      many: {
        up: '{name} a fini {amount} au-dessus de la moyenne des autres.',
        down: '{name} a fini {amount} sous la moyenne des autres.',
        level: '{name} a fini à la moyenne des autres.',
      },
    },
    luck: {
      up: 'Le hasard a rapporté {amount}.',
      down: 'Le hasard a coûté {amount}.',
      level: 'Le hasard n’a favorisé personne.',
    },
    moves: {
      up: 'Ses coups ont coûté {amount} de moins que les coups adverses.',
      down: 'Ses coups ont coûté {amount} de plus que les coups adverses.',
      level: 'Ses coups ont coûté autant que les coups adverses.',
    },
  },
  habits: {
    title: 'Habitudes',
    none: 'Aucune partie n’est encore analysée. Ensuite, cette page montrera quelles erreurs coûtent le plus.',
    over: 'Ceci vient de {n} partie analysée. | Ceci vient des {n} dernières parties analysées.',
    tooFew: 'C’est trop peu pour reconnaître une habitude : il en faut {least}.',
    figures: 'Cela coûte {cost} par partie, et s’est vu dans {n} sur {games}.',
    costliest: 'L’habitude la plus coûteuse : {idea}',
    trend: {
      falling: 'Cela s’améliore.',
      steady: 'Pas de changement net.',
      rising: 'Cela empire.',
    },
    worst: 'Pire exemple',
    practise: 'S’y exercer',
  },
  puzzle: {
    title: '{idea}',
    aim: 'Trouvez le meilleur coup.',
    how: '{advice}',
    holding: 'C’est un bon coup.',
    keepOn: 'L’analyse n’y trouve rien à redire.',
    missed: 'C’est une erreur.',
    why: '« {move} » cède trop. {advice}',
    solved: 'L’analyse ne trouve rien à redire à ce coup.',
  },
};
