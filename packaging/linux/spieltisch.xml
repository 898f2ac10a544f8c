<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spieltisch">
    <comment>Spieltisch game</comment>
    <comment xml:lang="de">Spieltisch-Spielstand</comment>
    <comment xml:lang="fr">Partie de Spieltisch</comment>
    <sub-class-of type="application/json"/>
    <icon name="spieltisch"/>
    <glob pattern="*.spieltisch"/>
  </mime-type>
</mime-info>
