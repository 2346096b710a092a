/**
 * Stands in for the browser's push service, in a page or in the service worker. Subscribing takes the
 * next of the devices that the test has supplied. A cache holds them, since both can read one.
 */
{
  const load = async () => (await (await caches.match("/devices"))?.json()) ?? { spare: [] };
  const save = async (state) => (await caches.open("test")).put("/devices", Response.json(state));
  const change = async (changes) => save({ ...(await load()), ...changes });
  const subscriptionOf = (held) => ({
    endpoint: held.endpoint,
    toJSON: () => held,
    unsubscribe: () => change({ held: null }),
  });

  PushManager.prototype.getSubscription = async () => {
    const { held } = await load();
    return held ? subscriptionOf(held) : null;
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) => {
    const state = await load();
    const held = state.held ?? state.spare.shift();
    if (!held) throw new DOMException("Registration failed", "AbortError");
    await save({ ...state, held, key });
    return subscriptionOf(held);
  };
  globalThis.pushService = { load, change };
}
