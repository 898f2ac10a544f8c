@echo off
rem The commands, on Electron's own Node.
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Spieltisch.exe" "%~dp0..\resources\app.asar\out\main\cli.js" %*
