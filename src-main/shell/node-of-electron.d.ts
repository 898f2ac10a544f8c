// What Electron's own Node has beyond version 20, whose types the project uses.
declare module 'module' {
  namespace Module {
    function enableCompileCache(folder: string): void;
    function flushCompileCache(): void;
  }
}
