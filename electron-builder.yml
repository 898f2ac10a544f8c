appId: org.spieltisch.app
productName: Spieltisch
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: dist
  buildResources: assets
# Every library is bundled into out/.
files: [out, '!out/**/.stamp', '!node_modules']
npmRebuild: false
publish: null
extraFiles:
  - manual.pdf
  - docs/*.pdf
  # The manual sends the authors of bots there.
  - docs/*.md
  - LICENSE
  - { from: out/licences.txt, to: LICENSES.libraries.txt }
fileAssociations: { ext: spieltisch, name: Spieltisch game, mimeType: application/x-spieltisch }

linux:
  target: tar.gz
  category: Game
  # The command is the script beside it.
  executableName: spieltisch-bin
  extraFiles:
    - { from: packaging/linux, to: ., filter: [spieltisch, install.sh, uninstall.sh] }
  extraResources:
    - { from: packaging/linux, to: ., filter: [open-window.sh, places.sh, spieltisch.desktop, spieltisch.xml] }
    - { from: assets/icon.svg, to: spieltisch.svg }

win:
  target: [nsis, zip]
  extraFiles: [{ from: packaging/windows, to: bin }]
nsis: { oneClick: false, perMachine: false }

mac:
  target: [dmg, zip]
  category: public.app-category.board-games
  extraResources: [{ from: packaging/mac, to: . }]
