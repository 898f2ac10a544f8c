export default {
  ideas: {
    climb: {
      name: 'La montée',
      lesson:
        '{name} a gêné sa montée une fois. Cela a coûté environ {amount}. | {name} a gêné sa montée {n} fois. Cela a coûté environ {amount}.',
      advice: 'Montez par petits pas et ne redescendez qu’une fois, très bas : chaque hausse trouve un sanctuaire.',
      gain: 'trouve plus de sanctuaires',
      loss: 'trouve moins de sanctuaires',
    },
    clues: {
      name: 'Les indices',
      lesson:
        '{name} a négligé un indice une fois. Cela a coûté environ {amount}. | {name} a négligé un indice {n} fois. Cela a coûté environ {amount}.',
      advice: 'Posez les indices tôt : chacun ajoute une carte à chaque pioche suivante.',
      gain: 'choisit parmi plus de sanctuaires',
      loss: 'choisit parmi moins de sanctuaires',
    },
    needs: {
      name: 'Les conditions',
      lesson:
        '{name} a laissé une fois une quête sans ses conditions. Cela a coûté environ {amount}. | {name} a laissé {n} fois une quête sans ses conditions. Cela a coûté environ {amount}.',
      advice: 'Comptez ce qui manque à vos quêtes, et réunissez-le avant d’en prendre une autre.',
      gain: 'remplit plus de conditions',
      loss: 'laisse des conditions non remplies',
    },
    count: {
      name: 'Ce que comptent les quêtes',
      lesson:
        '{name} a choisi une fois la carte qui rapporte moins. Cela a coûté environ {amount}. | {name} a choisi {n} fois la carte qui rapporte moins. Cela a coûté environ {amount}.',
      advice: 'Avant de choisir, comptez ce que chaque carte rapporte et ce qu’elle ajoute à vos autres quêtes.',
      gain: 'rapporte plus',
      loss: 'rapporte moins',
    },
    timing: {
      name: 'L’ordre de la rangée',
      lesson:
        '{name} a posé une fois une carte au mauvais moment. Cela a coûté environ {amount}. | {name} a posé {n} fois une carte au mauvais moment. Cela a coûté environ {amount}.',
      advice: 'Posez d’abord la quête, puis les cartes qui portent ce qu’elle demande.',
      gain: 'arrive au bon moment',
      loss: 'dérange l’ordre',
    },
    pick: {
      name: 'Le premier choix',
      lesson:
        '{name} a choisi une fois trop tard au centre. Cela a coûté environ {amount}. | {name} a choisi {n} fois trop tard au centre. Cela a coûté environ {amount}.',
      advice: 'Regardez le centre avant de choisir : si une carte vous est précieuse, jouez bas.',
      gain: 'choisit plus tôt au centre',
      loss: 'choisit plus tard au centre',
    },
    rival: {
      name: 'Les cadeaux aux adversaires',
      lesson:
        '{name} a aidé un adversaire une fois. Cela a coûté environ {amount}. | {name} a aidé un adversaire {n} fois. Cela a coûté environ {amount}.',
      advice: 'Regardez ce qui manque aux quêtes des autres, et ne le leur laissez pas.',
      gain: 'laisse moins aux autres',
      loss: 'aide un adversaire',
    },
    tieBreak: {
      name: 'L’égalité',
      lesson:
        '{name} a accepté une fois une égalité perdante. Cela a coûté environ {amount}. | {name} a accepté {n} fois une égalité perdante. Cela a coûté environ {amount}.',
      advice: 'Dans une partie serrée, voyez qui a la plus petite région : l’égalité lui revient.',
      gain: 'évite une égalité perdante',
      loss: 'finit à égalité et perd',
    },
  },
  why: {
    first: {
      region: 'La carte {card}',
      sanctuary: 'Le sanctuaire ({card})',
    },
    within: {
      region: 'la carte {card}',
      sanctuary: 'le sanctuaire ({card})',
    },
    often: {
      never: 'dans aucun cas',
      hardly: 'dans presque aucune partie',
      nearly: 'dans presque toutes les parties',
      always: 'à coup sûr',
      inTen: 'dans environ {n} partie sur 10 | dans environ {n} parties sur 10',
    },
    and: '{first} et {second}',
    needs:
      '{card} demande {things}, et il manque encore {n} symbole. | {card} demande {things}, et il manque encore {n} symboles.',
    has: '{card} demande {things}, et tout est là.',
    unlikely: 'La quête rapporte {less}.',
    unlikelyWith:
      'Avec {n} carte à venir, la quête est remplie {less}. | Avec {n} cartes à venir, la quête est remplie {less}.',
    starved: 'Après ce coup, la quête rapporte {less} ; après le meilleur, {more}.',
    supply: 'Après ce coup, une quête de la rangée obtient ses conditions {less} ; après le meilleur, {more}.',
    climb: {
      broken: 'Le {card} est plus bas que le {previous} et ne trouve pas de sanctuaire, contrairement au {better}.',
      high: 'Le {card} laisse moins de place pour monter que le {better}.',
      fits: 'Le {better} convient mieux à la montée que le {card}.',
    },
    finds: 'Le nombre moyen de sanctuaires encore trouvés est de {less} après ce coup, et de {more} après le meilleur.',
    clue: '{card} porte un indice.',
    draws: 'La taille moyenne des pioches suivantes est de {less} après ce coup, et de {more} après le meilleur.',
    counts: '{card} rapporte {fame} par {what}. Cela fait environ {less} après ce coup, et {more} après le meilleur.',
    poorer: '{better} devrait rapporter environ {more}, et {card} seulement {less}.',
    total: 'Toute la rangée devrait rapporter environ {less} après ce coup, et {more} après le meilleur.',
    late: 'La carte {card} ne voit que ce qui est posé après elle. Jouée maintenant, elle rapporte environ {more} ; gardée pour plus tard, {less}.',
    early:
      'La carte {card} n’aide que les quêtes posées avant elle. Jouée maintenant, elle leur ajoute environ {less} ; gardée pour plus tard, {more}.',
    missed:
      'Une carte plus haute choisit plus tard. Celle-ci obtient le {card} du centre {less} ; la meilleure, {more}.',
    left: 'Ainsi, {name} a plus de chances d’obtenir {card}.',
    rival: 'Le meilleur adversaire peut alors espérer environ {fame} de renommée en plus.',
    price: 'En tout, le meilleur coup vaut environ {fame} de renommée en plus.',
    chances: 'Le meilleur coup gagne environ {more} % des parties, et celui-ci {less} %.',
    tieBreak: 'Avec le meilleur jeu, cela finit à égalité, et l’adversaire a la plus petite région.',
    deep: {
      proof:
        'Seule une preuve jusqu’à la fin de la partie montre cette erreur. Sans elle, de bons joueurs font à peu près aussi bien avec les deux coups.',
      search: 'Seul un long calcul sur les paquets ouverts montre cette erreur.',
      guess:
        'Aucun des deux coups ne force plus d’avance. Seule une preuve montre que le meilleur gagne contre plus de cartes adverses.',
    },
  },
  advice: {
    climb: {
      title: 'Montez',
      text: 'Chaque carte plus haute que la précédente trouve un sanctuaire, qui vaut en moyenne {sanctuary} de renommée. Les bons joueurs en trouvent {sanctuaries} par partie. S’il faut redescendre, descendez bas.',
    },
    start: {
      title: 'Commencez bas, sans automatisme',
      text: 'Ouvrir avec la plus basse carte de la main plutôt que la plus haute trouve {lowFinds} sanctuaire de plus et rapporte {lowGains} de renommée. Ne jouez tôt une carte haute que si sa quête est riche : elle voit alors presque toute la rangée.',
    },
    needs: {
      title: 'Posez tôt les quêtes difficiles',
      text: 'Sans collecte exprès, une quête à trois conditions est remplie dans {metFirst} % des rangées en première carte, et dans {metSeventh} % en septième. Tard dans la partie, n’en prenez une que si vous avez presque tout.',
    },
    wonders: {
      title: 'Gardez les merveilles pour la fin',
      text: 'Une région n’aide que les quêtes posées avant elle, et vos sanctuaires. Avec des merveilles, elle ajoute aux autres {helpsEarly} de renommée aux deux premières manches, et {helpsLate} aux deux dernières.',
    },
    clues: {
      title: 'Posez les indices tôt',
      text: 'Chaque indice ajoute une carte à chaque pioche suivante. Un sanctuaire imposé vaut {ofOne} de renommée, et le meilleur de trois {ofThree}.',
    },
    pick: {
      title: 'Regardez d’abord le centre',
      text: 'La carte la plus basse choisit en premier. La carte du centre qui vous convient le mieux vaut {firstPick} de renommée de plus que la troisième : jouez bas quand vous en voulez une.',
    },
    source:
      'Les chiffres sont des moyennes sur {games} parties de trois bots, mains cachées. La valeur d’une carte est ce que la rangée finie perdrait sans elle.',
  },
};
