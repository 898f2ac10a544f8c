export default {
  ideas: {
    passed: {
      name: 'Les trésors manqués',
      lesson:
        '{name} a manqué une fois un but à portée. Cela a coûté environ {amount}. | {name} a manqué {n} fois un but à portée. Cela a coûté environ {amount}.',
      advice: 'Avant de pousser, essayez chaque flèche près de vous et du but, en tournant la tuile libre.',
      gain: 'atteint le but',
      loss: 'manque le but',
    },
    waiting: {
      name: 'Où attendre',
      lesson:
        '{name} a attendu une fois au mauvais endroit. Cela a coûté environ {amount}. | {name} a attendu {n} fois au mauvais endroit. Cela a coûté environ {amount}.',
      advice: 'Arrêtez-vous là où plusieurs poussées mènent plus loin, pour qu’une seule ne gâche pas tout.',
      gain: 'attend mieux placé',
      loss: 'attend moins bien placé',
    },
    opened: {
      name: 'Les voies ouvertes aux autres',
      lesson:
        '{name} a ouvert une fois des voies à un adversaire. Cela a coûté environ {amount}. | {name} a ouvert {n} fois des voies à un adversaire. Cela a coûté environ {amount}.',
      advice: 'Si plusieurs poussées vous servent, prenez celle qui laisse au suivant le plus court couloir.',
      gain: 'enferme un adversaire',
      loss: 'ouvre des voies à un adversaire',
    },
    block: {
      name: 'Les blocages manqués',
      lesson:
        '{name} a manqué un blocage une fois. Cela a coûté environ {amount}. | {name} a manqué un blocage {n} fois. Cela a coûté environ {amount}.',
      advice: 'Quand vous savez où va un adversaire, surtout s’il rentre, coupez ce chemin avant de penser au vôtre.',
      gain: 'bloque un adversaire',
      loss: 'ne bloque pas',
    },
  },
  why: {
    home: 'Le coin de départ était à portée : le meilleur coup gagne aussitôt.',
    homeByWalk: 'Cette poussée ouvrait le chemin du retour. S’y rendre gagnait aussitôt.',
    treasure: 'Le trésor était à portée.',
    treasureByWalk: 'Cette poussée ouvrait le chemin du trésor, mais le pion n’y est pas allé.',
    wayHome:
      'Cette poussée laissait le chemin du retour ouvert à {name}. Après le meilleur coup, aucune poussée n’y aurait mené.',
    nearTreasure:
      'Le trésor reste à un tour contre {less} % des poussées possibles pour {name}. Après le meilleur coup, c’est contre {more} %.',
    nearHome:
      'Le coin de départ reste à un tour contre {less} % des poussées possibles pour {name}. Après le meilleur coup, c’est contre {more} %.',
    onward:
      'Les deux coups trouvent le trésor. Là où finit le meilleur, {n} autre trésor est à un tour ; d’ici, {less}. | Les deux coups trouvent le trésor. Là où finit le meilleur, {n} autres trésors sont à un tour ; d’ici, {less}.',
    freedom:
      'Cela laissait {n} trésor à portée pour {name}. Le meilleur coup en laisse {fewer}. | Cela laissait {n} trésors à portée pour {name}. Le meilleur coup en laisse {fewer}.',
    wayToTreasure:
      'Cette poussée laissait le chemin du trésor ouvert à {name}. Après le meilleur coup, aucune poussée n’y aurait mené.',
    laterWays:
      'Sur ce plateau, {n} poussée mènerait {name} au but. Le meilleur coup en laisse {fewer}. | Sur ce plateau, {n} poussées mèneraient {name} au but. Le meilleur coup en laisse {fewer}.',
    ways: 'Là où finit le meilleur coup, {n} poussée mènerait au but ; d’ici, {less}. | Là où finit le meilleur coup, {n} poussées mèneraient au but ; d’ici, {less}.',
    deep: 'Les deux coups se valent pour le prochain tour. Le meilleur ne se distingue qu’après les poussées des autres.',
  },
  advice: {
    look: {
      title: 'Cherchez avant de pousser',
      text: 'Un nouveau but est aussitôt accessible dans {atOnce} % des tours : comptez donc sur un chemin. Quand il existe, seules une ou deux flèches l’ouvrent dans {oneArrow} % des cas.',
    },
    turn: {
      title: 'Tournez la tuile libre',
      text: 'La tuile insérée peut faire partie de votre chemin, surtout au bord. {needsTurning} % des trouvailles ne sont possibles qu’en la tournant.',
    },
    wait: {
      title: 'Attendez à une poussée du but',
      text: 'Si le but est hors de portée, arrêtez-vous là où une poussée de plus suffirait. De là, le tour suivant le trouve dans {afterGoodWait} % des cas ; d’ailleurs, dans {afterPoorWait} %.',
    },
    shut: {
      title: 'Enfermez le joueur suivant',
      text: 'Inutile de connaître le but adverse. Une poussée ordinaire laisse {usualReach} % des trésors à portée du suivant, et la plus rude seulement {leastReach} %.',
    },
    block: {
      title: 'Barrez le chemin du retour',
      text: 'Un joueur sans carte rentre, et tout le monde le voit. Une poussée au hasard laisse ce chemin ouvert dans {homeOpen} % des cas, mais dans {canBlock} %, une poussée le ferme.',
    },
    source: 'Les chiffres sont des moyennes sur {games} parties de deux bots qui ne bloquent personne.',
  },
};
