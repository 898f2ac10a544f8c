export default {
  pad: {
    title: 'Compter une vraie partie',
    open: 'Carnet',
    name: 'Nom du joueur {n}',
    add: 'Autre joueur',
    remove: 'Retirer {name}',
    score: 'Compter',
    correct: 'Corriger',
    keep: 'Ajouter aux historiques',
    kept: 'Dans les historiques',
    picture: 'Enregistrer en image',
    anew: 'Nouvelle feuille',
    loses: 'Les cartes de cette feuille seront perdues. Les noms restent.',
    row: 'Rangée {n}',
    none: 'Ce jeu n’a pas de feuille de score.',
    tooMany: 'Le jeu se joue à {most} au plus.',
  },
  resign: {
    title: 'Abandonner',
    ofTwo:
      'La partie s’arrête ici et reste enregistrée. Elle compte comme perdue pour qui abandonne, et gagnée pour l’autre.',
    ofMore: 'La partie s’arrête ici pour tous et reste enregistrée. Qui abandonne finit dernier, et personne ne gagne.',
    as: '{name} abandonne',
    playOn: 'Continuer',
    done: '{name} a abandonné.',
    impossible: 'Seule une personne peut abandonner, et seulement une partie qui se joue ici.',
  },
};
