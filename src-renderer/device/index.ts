// Loaded only in a browser.
import type { Component } from 'vue';
import { setBridge } from '../ipc';
import { socketBridge } from './bridge';
import DeviceApp from './DeviceApp.vue';
import './phone.css';

/** Gives the page's root. */
export function prepareDevice(): Component {
  setBridge(socketBridge());
  return DeviceApp;
}
