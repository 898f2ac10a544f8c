export default {
  listening: 'En écoute sur {url}\nLes clients du cours saisissent l’adresse sans « ws:// » : {bare}',
  next: {
    guest: 'Partie {number} sur {games}, « {deal} » : faites rejoindre le salon « {room} » à votre programme. {about}',
    host: 'Partie {number} sur {games}, « {deal} » : faites créer le salon « {room} » à votre programme. {about}',
  },
  noneLeft: { guest: 'Il ne reste aucune partie pour un invité.', host: 'Il ne reste aucune partie pour un hôte.' },
  entered: {
    guest: '  {player} a rejoint le salon, et reçoit « {deal} ».',
    host: '  {player} a créé le salon pour « {deal} ». Le test le rejoint, et attend la donne.',
  },
  turnedAway: '  Refusé : {cause}',
  endsSoon: '  Le test se termine dans {seconds} s, si aucun programme n’entre dans le salon.',
  noticed: '  Constaté : {cause}',
  finished: '  La partie {number} a été jouée jusqu’au bout.',
  brokenOff: '  La partie {number} a été interrompue.',
  again: '  Le test est peut-être allé trop vite. Il rejoue cette partie, avec {ms} ms avant chaque message.',
  goodbye: 'Le test a mis fin à cette partie',
  recorded: 'La donne est celle de l’enregistrement.',
  noSuchDeal: '« {deal} » n’est ni un enregistrement ni l’une de ces donnes : {names}.',
  otherRole: 'Cette donne demande --as {role}.',
  variants: 'Les messages du cours ne peuvent pas transmettre la donne de cet enregistrement.',

  inGame: 'Partie {number}, « {deal} ». {cause}',
  notTested: 'Non testé. {cause}',
  masked: 'Quelque chose a échoué ici, mais l’échec de « {other} » peut en être la cause.',
  repeat: 'Pour la rejouer : {command}',
  record: 'Pour la voir : {command}',
  summary: 'Réussis : {passed}. Échoués : {failed}. Non testés : {untested}.',
  grave: 'En tournoi, ceci peut coûter la partie ou faire exclure le programme : {names}.',
  needsSecret: 'Pour rejouer une partie, ajoutez --secret ou définissez SPIELTISCH_SECRET.',
  logged: 'Toutes les trames sont dans {path}, et les enregistrements sont à côté.',
  slowest: 'Le plus lent a pris {ms} ms.',

  handshake: {
    path: 'Le programme a demandé le chemin « {path} », et a reçu HTTP 404. Le relais se trouve à {right}.',
    secret: 'L’en-tête NetworkSecret ne contenait pas le secret, donc le programme a reçu HTTP 401.',
    header:
      'L’en-tête {header} était absent ou vide, donc le programme a reçu HTTP 400. La requête qui ouvre le WebSocket doit porter PlayerName et NetworkSecret.',
    longName: 'L’en-tête PlayerName avait plus de 200 caractères, donc le programme a reçu HTTP 400.',
    origin:
      'Le programme a envoyé l’en-tête Origin avec « {origin} ». Omettez-le, car un serveur peut refuser une origine étrangère.',
  },
  room: {
    gameId: 'Le CreateGameMessage avait le gameID « {given} ». Il faut « {right} », avec les mêmes majuscules.',
    other: 'Le programme a demandé le salon « {given} ». Le sessionID doit être « {room} ».',
    spectator: 'Le programme a envoyé un SpectatorJoinGameMessage. Un joueur envoie un JoinGameMessage.',
    twice:
      'Le programme a demandé un salon alors qu’il était déjà dans un. Une connexion ne peut être que dans un seul.',
    outside:
      'Le programme a envoyé un GameActionMessage sans être dans un salon. Il doit d’abord en créer ou en rejoindre un.',
  },
  envelope: {
    frame: 'Le programme a envoyé la trame {frame}. {cause}',
    closes: 'BGW-Net ferme la connexion sur une telle trame.',
    unknown:
      'Son {key} est « {name} », ce qui n’est pas une requête de BGW-Net 0.10. Il faut le nom entier, avec son paquet.',
    binary: 'Le programme a envoyé une trame binaire. BGW-Net n’accepte que des trames de texte.',
    large: 'Le programme a envoyé une trame de plus de {most} octets, sur laquelle un relais ferme la connexion.',
    flood: 'Le programme a envoyé plus de {most} trames d’un coup, sur quoi le relais ferme la connexion.',
    broken: 'Le programme a enfreint le protocole WebSocket ({code}).',
  },
  strayKey: 'La clé « {key} » n’a pas sa place ici. Les clés sont : {keys}.',
  wrongClass:
    'Le contenu {payload} est venu avec la clazz « {given} ». Il faut « {right} », car un relais choisit son schéma d’après elle.',
  unknownClass: 'Le contenu {payload} avec la clazz « {given} » n’est aucun des messages du jeu : {names}.',
  payload:
    'Le {name} avait le contenu {payload}. {cause} Un client Kotlin ignore ou lit mal un message qui n’a pas exactement ses clés et ses types.',
  deal: {
    never:
      '{player} a rejoint le salon, mais aucune donne n’est venue en {seconds} s. L’hôte doit lancer la partie pour deux joueurs.',
    impossible: 'La donne du message {name} est impossible. {cause}',
    names: 'Elle place {given}, mais le salon contient {present}. Chaque nom doit être le PlayerName du joueur.',
  },
  order: {
    early: 'Le message {name} {payload} est venu hors de son tour.',
    due: 'La partie attendait le {name} de {player}.',
    twice:
      'Le message {name} {payload} est venu deux fois. L’expéditeur reçoit une réponse mais pas de copie, et ne doit pas le renvoyer.',
    afterEnd: 'Le message {name} {payload} est venu après la fin de la partie, quand plus rien n’est envoyé.',
    beforeDeal: 'Le message {name} {payload} est venu avant la donne, qui est le premier message d’une partie.',
    secondDeal: 'Le message {name} {payload} n’était pas attendu. Seul l’hôte distribue, et une seule fois.',
  },
  illegal: 'Le {name} {payload} est contraire aux règles. {cause}',
  fitsDialect: 'Le coup correspond à un dialecte connu.',
  offended: 'Le dernier coup du test est interdit dans un dialecte connu, ce qui en est la cause probable.',
  late: 'Le {name} a pris {ms} ms, pour {limitMs} ms permises. Le temps court depuis le message précédent.',
  silent: 'C’était au programme de jouer, mais aucun {name} n’est venu en {seconds} s.',
  hungUp: 'Le programme a fermé la connexion avant la fin de la partie.',
  left: 'Le programme est parti avec « {goodbye} » avant la fin de la partie.',
  lastSent: 'Le dernier message du test était {name} {payload}.',
  stalled:
    'Cherchez une exception dans la sortie du programme : il tient peut-être ce message pour interdit, ou en attend un autre.',
  rushed:
    'Un message peut en suivre un autre de très près. Le programme doit les mettre en file et les traiter dans l’ordre, même pendant une animation.',
  needsPauses: 'Le programme s’est arrêté avec {briskMs} ms entre les messages, mais pas avec {patientMs} ms.',
  interrupted: 'Le test a été arrêté après {played} parties sur {games}.',
  neverCame:
    'Après {played} parties sur {games}, aucun programme n’est entré dans le salon « {room} » en {seconds} s. Il doit se connecter avec ws://, et de nouveau pour chaque partie.',

  passed: {
    handshake: 'Les deux en-têtes sont arrivés, avec un nom que tous les clients peuvent lire.',
    room: 'Le programme a demandé son salon comme BGW-Net l’attend.',
    envelope: 'Chaque trame avait une classe connue et exactement ses clés.',
    classNames: 'Chaque message avait la bonne clazz.',
    keys: 'Chaque contenu avait exactement ses clés et ses types.',
    deal: 'Ses donnes avaient les bons joueurs, des mains complètes et chaque carte une fois.',
    shuffle: 'Ses donnes n’étaient ni dans l’ordre ni deux fois les mêmes.',
    order: 'Chaque message est venu à son tour.',
    rushed: 'Il a traité deux messages sans pause entre eux.',
    connection: 'Il est resté jusqu’à la fin de chaque partie.',
    time: 'Chaque coup est venu à temps.',
    allGames: 'Le programme est venu à chaque partie.',
  },
  untested: {
    handshake: 'Aucun programme n’est entré dans le salon.',
    room: 'Aucun programme n’est entré dans le salon.',
    envelope: 'Aucun message de jeu n’a été lu.',
    classNames: 'Aucun message de jeu n’a été lu.',
    keys: 'Aucun message de jeu n’a été lu.',
    deal: 'Aucune donne du programme n’a été lue. Il ne distribue que comme hôte.',
    shuffle: 'Il faut pour cela deux parties avec le programme comme hôte.',
    order: 'Aucune partie n’a été jouée jusqu’au bout.',
    rushed: 'Le programme n’a jamais dû répondre à deux messages sans pause entre eux.',
    connection: 'Aucune partie n’a été jouée jusqu’au bout.',
    time: 'Aucune partie n’a été jouée jusqu’au bout.',
    allGames: 'Certaines parties n’ont pas été jouées.',
  },

  faraway: {
    deal: {
      falling: 'Les numéros baissent, donc il ne trouvera pas de sanctuaire.',
      largeDraw: 'Il aura beaucoup d’indices, et piochera cinq sanctuaires ou plus.',
      comeRound: 'La pioche des sanctuaires fera un tour complet, et les cartes non gardées reviendront.',
      advanced: 'Il recevra cinq cartes, et en gardera trois.',
      rushed: 'Des messages se suivront sans pause.',
      six: 'La partie se jouera à six, donc les cartes de départ rendues atteindront le centre.',
      hosted: 'Dès que le test a rejoint le salon, lancez un jeu de base.',
      hostedAdvanced: 'Dès que le test a rejoint le salon, lancez une partie avancée.',
    },
    unshuffled: 'Le {key} de l’InitMessage suit en grande partie l’ordre des identifiants. L’hôte doit le mélanger.',
    repeated:
      'Le {key} de l’InitMessage a le même ordre que dans une partie précédente. Ne mélangez pas avec une graine fixe.',
    order: {
      keep: 'Dans la variante avancée, chacun garde d’abord trois cartes.',
      first:
        'À la manche 1, les cartes sont choisies l’une après l’autre, dans l’ordre de « players » dans l’InitMessage.',
      later:
        'Les cartes sont choisies l’une après l’autre, dans l’ordre où les joueurs se sont servis à la manche précédente.',
      collect:
        'Quand tous ont choisi, chacun envoie un PhaseTwoMessage, de la plus basse des cartes jouées à la plus haute.',
    },
    rule: {
      keep: 'Si isAdvanced est vrai, chaque joueur nomme d’abord les trois cartes qu’il garde parmi ses cinq.',
      hand: 'Une main perd la carte jouée, et gagne celle qui est prise au centre.',
      centre:
        'Le centre est fait des cartes suivantes de drawStack, une de plus qu’il n’y a de joueurs. Chacun en prend une aux manches 1 à 7, et la dernière quitte le jeu.',
      printed: 'Le programme a peut-être envoyé le numéro imprimé. L’identifiant d’une région est ce numéro moins un.',
      first: 'Personne ne trouve de sanctuaire à la manche 1, donc selectedSanctuaryCard doit être null.',
      fall: 'La nouvelle carte ({newest}) est plus basse que la précédente ({previous}), donc selectedSanctuaryCard doit être null.',
      climb:
        'La nouvelle carte ({newest}) est plus haute que la précédente ({previous}), donc le joueur pioche un sanctuaire, plus un par indice sur ses régions et ses sanctuaires, ici {n} en tout. Il en garde un, et les autres vont sous la pioche.',
      comeRound:
        'La pioche a fait ici un tour complet : les sanctuaires non gardés reviennent, dans l’ordre où ils ont été piochés.',
      keptAgain:
        'Le test venait de garder un sanctuaire déjà pioché auparavant, ce qui en est la cause probable. Les sanctuaires non gardés vont sous la pioche, et reviennent.',
      lastRound:
        'La manche 8 n’a pas de centre, donc selectedRegionCard est null. Chacun envoie tout de même un PhaseTwoMessage, même avec deux null, et la partie finit après le dernier.',
    },
    dialect: {
      refill:
        'Les centres suivants y viennent de la fin de drawStack. Selon les règles, ils viennent de son début, comme le premier.',
      uncycled:
        'Les sanctuaires non gardés des autres y restent sur la pioche. Selon les règles, ils vont dessous avant que le joueur suivant ne pioche.',
      returned:
        'Un programme y met d’abord sous la pioche ses propres cartes de départ rendues. Selon les règles, elles y vont dans l’ordre de départ.',
    },
    passed: {
      keep: 'Il a gardé trois de ses cinq cartes.',
      hand: 'Il n’a joué que des cartes de sa main.',
      centre: 'Il n’a pris que des cartes du centre.',
      earned: 'Il a gardé un sanctuaire après une carte plus haute, et aucun après une plus basse.',
      drawn: 'Il n’a gardé que des sanctuaires piochés, même parmi cinq ou plus.',
      comeRound: 'Il a repioché des sanctuaires non gardés après un tour complet de la pioche.',
      lastRound: 'Il n’a pas pris de région à la manche 8, et a envoyé son message même avec deux null.',
      refill: 'Ses centres suivants viennent du début de drawStack.',
      uncycled: 'Il met sous la pioche les sanctuaires non gardés des autres.',
      returned: 'Il met les cartes de départ rendues sous la pioche dans l’ordre de départ.',
    },
    untested: {
      keep: 'Il n’a jamais choisi de main de départ. Essayez --deal advanced.',
      hand: 'Il n’a jamais joué de carte.',
      centre: 'Il n’a jamais pris de carte.',
      earned: 'Il ne s’est pas servi à la fois après une carte plus haute et après une plus basse.',
      drawn: 'Il n’en a jamais pioché cinq ou plus. Essayez --deal large-draw.',
      comeRound:
        'Il n’a jamais pioché après un tour complet de la pioche. Essayez --deal come-round ou --deal six-players.',
      lastRound:
        'Il n’a jamais dû envoyer deux null à la manche 8. Pour cela, sa dernière carte doit être plus basse que la précédente.',
      refill: 'Aucun coup n’a montré d’où viennent ses centres suivants.',
      uncycled: 'Aucun coup n’a montré où il met les sanctuaires non gardés des autres.',
      returned:
        'Selon les règles, les cartes de départ rendues ne reviennent qu’à six joueurs. Essayez --deal six-players.',
    },
  },
} as const;
