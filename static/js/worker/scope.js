/** TypeScript takes `self` for any kind of worker. */

export const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
