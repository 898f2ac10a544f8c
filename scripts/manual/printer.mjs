// An Electron program with one hidden window: electron printer.mjs. The script that starts it does the rest.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow({ show: false }).loadURL('about:blank'));
