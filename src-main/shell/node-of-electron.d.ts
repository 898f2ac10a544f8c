// What Electron's own Node has beyond version 20, whose types the project uses.
import 'node:module';

declare module 'module' {
  function enableCompileCache(folder: string): void;
  function flushCompileCache(): void;
}
