import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

const connections = [];
const rulesets = [{ id: "yacht", categories: [{ id: "yacht", name: "ヨット" }] }];
Object.assign(globalThis, {
  WebSocket: class {
    static OPEN = 1;
    sent = [];
    constructor(url) {
      this.url = url;
      connections.push(this);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close() {}
  },
  location: { origin: "http://127.0.0.1", pathname: "/" },
  addEventListener() {},
  document: Object.assign(new EventTarget(), {
    getElementById: () => ({ textContent: JSON.stringify({ user: null, rulesets }) }),
  }),
});
const { followTournament } = await import("../../static/js/tournaments/following.js");
const { factSentence } = await import("../../static/js/tournaments/fact.js");
const connectionsAtImport = connections.length;
mock.timers.enable({ apis: ["setTimeout", "setInterval"] });

const socket = () => connections.at(-1);
const deliver = (message) => socket().onmessage({ data: JSON.stringify(message) });
const follows = () => socket().sent.filter(({ type }) => type === "follow");
const settle = () => new Promise(setImmediate);

let screen;
let heard;
let id;
let tournaments = 0;

function open() {
  socket().readyState = 1;
  socket().onopen();
  deliver({ type: "pong", now: Date.now() });
}

function follow() {
  screen = new AbortController();
  followTournament(id, screen.signal, (followed) => heard.push(followed));
}

beforeEach(() => {
  [id, heard] = [`t${tournaments++}`, []];
  globalThis.fetch = async () => Response.json({ id, round: "polled", entry: null });
  follow();
  open();
});

afterEach(() => screen.abort());

test("a guest connects only to follow, and by the read-only socket", () => {
  assert.equal(connectionsAtImport, 0);
  assert.equal(socket().url, "ws://127.0.0.1/ws/read");
  assert.equal(follows().at(-1).tournament, id);
});

test("an entry is handed over with its board, or alone if no board follows", () => {
  const board = { id, round: 1 };
  deliver({ type: "entry", tournament: id, entry: "entered" });
  deliver({ type: "board", board });
  deliver({ type: "entry", tournament: id, entry: "left" });
  mock.timers.tick(100);
  assert.deepEqual(heard, [
    { board, entry: "entered" },
    { board, entry: "left" },
  ]);
});

test("the next screen gets the board at once, and the last one ends the following", async () => {
  deliver({ type: "board", board: { id } });
  screen.abort();
  follow();
  await settle();
  assert.equal(heard.length, 2);
  mock.timers.tick(3000);
  assert.equal(follows().at(-1).tournament, id);
  deliver({ type: "pong", now: Date.now() });
  screen.abort();
  mock.timers.tick(3000);
  assert.equal(follows().at(-1).tournament, null);
});

test("a socket that is turned away gives way to polling, until one is let in", async () => {
  socket().onclose({ code: 4429 });
  await settle();
  assert.equal(heard.at(-1).board.round, "polled");
  mock.timers.tick(20_000);
  await settle();
  open();
  assert.equal(follows().at(-1).tournament, id);
  deliver({ type: "board", board: { id, round: "pushed" } });
  mock.timers.tick(5000);
  await settle();
  assert.equal(heard.at(-1).board.round, "pushed");
});

test("a refusal, asked for or pushed, is the last that a listener hears", () => {
  deliver({ type: "error", id: follows().at(-1).id, error: { code: "not_found" } });
  follow();
  deliver({ type: "error", error: { code: "not_found", tournament_id: id } });
  deliver({ type: "board", board: { id } });
  assert.deepEqual(heard, [null, null]);
});

const FACTS = [
  [0, null, 0, 0, "このターンは、全員が時間切れでした。"],
  [1, [5, 5], 1, 0, "1人が、5・5をキープしました。"],
  [2, [], 2, 0, "2人とも、5個すべてを振り直しました。"],
  [3, [1, 2, 3, 5, 5], 3, 0, "3人全員が、振り直さずに記入しました。"],
  [3, [5], 1, 0, "3人全員が、ちがう選び方をしました。"],
  [9, [5, 5], 4, 0, "9人中4人が、5・5をキープしました。"],
  [9, [5, 5], 4, 2, "2人がヨットを決めました！"],
];

for (const [players, faces, count, yachts, sentence] of FACTS) {
  test(`a round's fact: ${sentence}`, () => {
    const keeps = faces ? [{ faces, count }] : [];
    const fact = { dice: [5, 1, 2, 3, 5], players, keeps, yachts };
    assert.equal(factSentence(fact, "yacht"), sentence);
  });
}
