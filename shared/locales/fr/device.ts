export default {
  title: 'Places sur d’autres appareils',
  how: 'Scannez votre code avec un téléphone du même réseau. Ou tapez ses lettres à l’adresse',
  offer: 'Un téléphone, une tablette ou un portable du même réseau peut prendre une place. Son navigateur suffit.',
  noTable:
    'Seule une personne d’une partie en cours sur cet ordinateur peut passer sur un autre appareil. Commencez ou reprenez d’abord une partie.',
  qr: 'Le code QR de {name}',
  where: {
    screen: 'Joue sur cet écran',
    connected: 'Est à table',
    away: 'L’appareil n’est pas connecté',
  },
  toDevice: 'Sur un appareil',
  toOther: 'Changer d’appareil',
  toScreen: 'Jouer sur cet écran',
  connected: 'Appareils connectés : {there} sur {all}',
  address: 'Adresse de cet ordinateur',
  reach: {
    private: 'Les appareils de ce réseau peuvent l’atteindre.',
    public: 'C’est une adresse publique. Seul un code donne une place, mais la partie circule en clair.',
    loopback:
      'Seul un navigateur de cet ordinateur peut l’atteindre. Les téléphones ont besoin d’une adresse de leur réseau.',
  },
  trouble: 'Aucun téléphone n’arrive ?',
  checks: [
    'Le téléphone doit être sur le même Wi-Fi que cet ordinateur, et non en données mobiles ou sous VPN.',
    'Les réseaux d’invités et de campus isolent souvent les appareils. Reliez alors cet ordinateur et les téléphones au partage de connexion de l’un d’eux.',
    'Le pare-feu de cet ordinateur doit laisser entrer le port. C’est le nombre après les deux-points.',
    'Si cet ordinateur a plusieurs adresses, essayez-en une autre ci-dessus.',
    'L’adresse commence par http, et non par https. Si le navigateur vous en avertit, continuez.',
  ],
  cannotListen: 'Impossible d’écouter sur {address} ({code}). Choisissez une autre adresse, ou jouez sur cet écran.',
  unsaved: 'Les appareils n’ont pas pu être notés, et devront reprendre place après un redémarrage. {cause}',
  notPerson: 'Seule une personne d’une partie en cours sur cet ordinateur peut jouer sur un autre appareil.',
  hostFault: 'Une erreur s’est produite sur l’ordinateur qui tient la partie.',
  yourTurn: 'À vous – Spieltisch',
  others: 'La table',
  join: {
    title: 'Prenez place',
    how: 'Tapez les six lettres affichées sous votre nom sur le grand écran.',
    sit: 'S’asseoir',
    here: 'Jouer plutôt ici',
  },
  link: {
    connecting: 'Connexion…',
    lost: 'Le grand écran ne répond pas. Nouvel essai…',
    closed: 'La table est fermée. Votre place reviendra quand la partie reprendra.',
    wrongCode:
      'Aucune place libre n’a ce code. Les codes changent toutes les cinq minutes : regardez de nouveau le grand écran.',
    staleLink: 'Ce code QR a déjà servi, ou vient d’une table précédente. Demandez-en un nouveau au grand écran.',
    tooManyTries: 'Trop de codes erronés ont été tapés. Attendez une minute, ou scannez le code QR.',
    otherTab: 'Votre place est ouverte dans un autre onglet de ce navigateur.',
  },
};
