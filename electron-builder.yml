appId: org.spieltisch.app
productName: Spieltisch
directories:
  output: dist
  buildResources: assets
files:
  - out
  - LICENSE
npmRebuild: false
linux:
  target: dir
  executableName: spieltisch
  category: Game
