/** As `Promise.withResolvers`, which Node 20 lacks. A rejection that nobody awaits is no error. */
export function deferred<T>() {
  let settle!: { resolve(value: T): void; reject(cause: unknown): void };
  const promise = new Promise<T>((resolve, reject) => (settle = { resolve, reject }));
  promise.catch(() => undefined);
  return { promise, ...settle };
}
