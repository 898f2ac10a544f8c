import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '@shared/ipc';

const bridge: Bridge = {
  call: (name, args) => ipcRenderer.invoke('call', name, args),
  listen: (listener) => void ipcRenderer.on('event', (_, event) => listener(event)),
};

contextBridge.exposeInMainWorld('spieltisch', bridge);
