import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { forSeeds } from "./support/random.js";

/** Every connection that the page has made, and the page's own copy of the socket module. */
let connections;
let socket;
let pagesOpened = 0;

/** Stands in for the browser's WebSocket. A test plays the server's part through it. */
class FakeWebSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor() {
    connections.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  open() {
    this.readyState = FakeWebSocket.OPEN;
    this.onopen();
  }

  accept() {
    this.open();
    this.deliver({ type: "pong", now: Date.now() });
  }

  deliver(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }

  drop(code = 1006) {
    this.onclose({ code });
  }
}

beforeEach(async () => {
  connections = [];
  const window = new EventTarget();
  Object.assign(globalThis, {
    WebSocket: FakeWebSocket,
    location: { origin: "http://127.0.0.1", pathname: "/" },
    addEventListener: window.addEventListener.bind(window),
    dispatchEvent: window.dispatchEvent.bind(window),
    document: Object.assign(new EventTarget(), {
      getElementById: () => ({ textContent: '{"user": {"id": "me"}}' }),
    }),
  });
  // The module keeps its state at the top level, and a new query string loads a new copy.
  socket = await import(`../../static/js/core/socket.js?page=${pagesOpened++}`);
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  mock.method(Math, "random", () => 0.5);
  mock.method(globalThis, "fetch", async () => Response.json({}));
  socket.onState(() => {});
  connections[0].accept();
});

afterEach(() => mock.reset());

/** Drops the connection, and returns how many milliseconds pass before the next one. */
function waitAfterDrop(code) {
  const count = connections.length;
  connections.at(-1).drop(code);
  for (let ms = 50; ms <= 60000; ms += 50) {
    mock.timers.tick(50);
    if (connections.length > count) return ms;
  }
  return Number.POSITIVE_INFINITY;
}

test("the wait doubles up to 4 s, and starts again once the server has answered", () => {
  const waits = Array.from({ length: 6 }, () => waitAfterDrop());
  assert.deepEqual(waits, [250, 500, 1000, 2000, 4000, 4000]);
  connections.at(-1).accept();
  assert.equal(waitAfterDrop(), 250);
});

test("a server that has said that it restarts is tried every second, and asked nothing", () => {
  const waits = [1012, 1006, 1006, 1006, 1006].map(waitAfterDrop);
  assert.deepEqual(waits, [250, 500, 1000, 1000, 1000]);
  assert.equal(fetch.mock.callCount(), 0);
});

test("a server that opens each socket only to refuse it is still backed off from", () => {
  const waits = Array.from({ length: 4 }, () => {
    const wait = waitAfterDrop(1013);
    connections.at(-1).open();
    connections.at(-1).deliver({ type: "error", error: { code: "unavailable" } });
    return wait;
  });
  assert.deepEqual(waits, [250, 500, 1000, 2000]);
});

test("jitter moves a wait by at most a quarter, however many attempts have failed", () =>
  forSeeds(200, (below) => {
    const [failures, code] = [below(2) ? below(6) : below(5000), below(2) ? 4429 : 1012];
    const wait = (random) => socket.reconnectDelay(failures, code, random);
    assert.ok(wait(0.5) >= 250 && wait(0.5) <= 15000);
    assert.deepEqual([wait(0), wait(1)], [wait(0.5) * 0.75, wait(0.5) * 1.25]);
  }));

for (const [pathname, hungMs, code, wait] of [
  ["/match", 7000, 1006, 15000],
  ["/match", 1000, 1006, 500],
  ["/games/abc", 7000, 1006, 500],
  ["/match", 7000, 1012, 500],
]) {
  test(`${pathname}, dropped with ${code} and then refused after ${hungMs} ms, waits ${wait} ms`, () => {
    let now = 0;
    mock.method(performance, "now", () => now);
    location.pathname = pathname;
    waitAfterDrop(code);
    now += hungMs;
    assert.equal(waitAfterDrop(), wait);
  });
}

test("a page that is over a limit waits 15 s", () => {
  assert.equal(waitAfterDrop(4429), 15000);
});

test("a page whose session has ended never reconnects", () => {
  assert.equal(waitAfterDrop(4401), Number.POSITIVE_INFINITY);
  dispatchEvent(new Event("online"));
  assert.deepEqual([connections.length, socket.socketState()], [1, "ended"]);
});

test("four failures in a row make the page ask whether it is still signed in", async () => {
  fetch.mock.mockImplementation(async () => Response.json({}, { status: 401 }));
  const ended = new Promise((resolve) => socket.onState((state) => state === "ended" && resolve()));
  for (let failure = 0; failure < 3; failure++) waitAfterDrop();
  assert.equal(fetch.mock.callCount(), 0);
  connections.at(-1).drop();
  await ended;
  assert.equal(fetch.mock.calls[0].arguments[0], "/api/me");
});

test("a connection that leaves a ping unanswered for 4 s is given up", () => {
  mock.timers.tick(4000);
  mock.timers.tick(3999);
  assert.equal(socket.socketState(), "open");
  mock.timers.tick(1);
  assert.equal(socket.socketState(), "closed");
});

test("the network's return reconnects at once, and listeners are told to catch up", () => {
  const resync = mock.fn();
  connections[0].drop();
  socket.onResync(resync);
  dispatchEvent(new Event("online"));
  connections[1].accept();
  assert.equal(resync.mock.callCount(), 1);
});

test("each command hears its own answer, once, and subscribers hear only the other errors", () => {
  const heard = [];
  const refusal = (code, id) => ({ type: "error", error: { code }, id });
  socket.subscribe("error", ({ error }) => heard.push(["subscriber", error.code]));
  for (const game of ["a", "b"]) {
    socket.send({ type: "watch", game }, (refused) => heard.push([game, refused?.error.code]));
  }
  const [a, b] = connections[0].sent.slice(-2);
  connections[0].deliver(refusal("not_found", b.id));
  connections[0].deliver(refusal("rate_limited"));
  connections[0].deliver({ type: "ack", id: a.id });
  connections[0].deliver(refusal("stale", a.id));
  assert.deepEqual(heard, [
    ["b", "not_found"],
    ["subscriber", "rate_limited"],
    ["a", undefined],
  ]);
});

test("a command is not kept for a later connection", () => {
  connections[0].drop();
  assert.equal(socket.send({ type: "unqueue" }), false);
  mock.timers.tick(250);
  connections[1].accept();
  assert.deepEqual(connections[1].sent, [{ type: "ping" }]);
});
