/**
 * The names under which the scripts use the server's types. Their fields all come from
 * openapi.d.ts, which `npm run types` generates. Only the type checker reads either file.
 */

import type { components, paths } from "./openapi.js";

type Schemas = components["schemas"];

// Games
export type View = Schemas["View"];
export type Match = Schemas["MatchView"];
export type Ending = Schemas["SeatEnding"];
export type Mode = View["mode"];
export type Level = NonNullable<View["level"]>;
export type Ruleset = Schemas["RulesetInfo"];
export type Category = Schemas["CategoryInfo"];
export type NewGame = AnyRuleset<Schemas["NewGame"]>;
export type Action = Schemas["ActionRequest"];
export type Move = Schemas["MoveView"];
export type RollMove = Schemas["RollMove"];
export type ScoreMove = Schemas["ScoreMove"];
export type DeviceGame = AnyRuleset<Schemas["DeviceGame"]>;
export type GivenMove = DeviceGame["moves"][number];

// Deals
export type Deal = Schemas["DealView"];
export type Rival = Schemas["RivalView"];
export type Day = Schemas["Day"];
export type Attempt = Schemas["AttemptView"];
export type Standing = Schemas["Standing"];
export type DealResults = Schemas["DealResults"];
export type Challenge = Schemas["LinkedChallenge"];
export type ListedChallenge = Schemas["ListedChallenge"];
export type Comparison = Schemas["Comparison"];

// Tournaments
export type TournamentBoard = Schemas["TournamentBoard"];
export type TournamentStanding = Schemas["TournamentStanding"];
export type TournamentEntry = Schemas["OwnEntry"];
export type RoundFact = Schemas["Fact"];

// The coach
export type Option = Schemas["Option"];
export type Verdict = Schemas["Verdict"];
export type Why = Schemas["Why"];
export type DailySet = Schemas["DailySet"];
export type Mark = Verdict["mark"];
export type Decision = Schemas["Decision"];
export type Figures = Schemas["Figures"];
export type Result = Schemas["Result"];
export type Review = Schemas["Review"];

// Training
export type Puzzle = Schemas["PuzzleView"];
export type PuzzleBoard = Schemas["Board"];
export type PuzzleAnswer = Schemas["Answer"];
export type Leak = Schemas["Leak"];
export type Grading = Schemas["Grading"];

// People
export type Me = Schemas["Me"];
export type Person = Schemas["Person"];
export type Friend = Schemas["Friend"];
export type NewsItem = Schemas["NewsItem"];
export type Room = Schemas["LinkedRoom"];

// Scores
export type LeaderboardEntry = Schemas["RankedEntry"];
export type PastGame = Schemas["PastGame"];
export type Stats = Schemas["Stats"];

// Errors
export type ErrorCode = Schemas["ErrorCode"];
export type ErrorReply = Schemas["ErrorReply"];
export type Refusal = ErrorReply["error"];

// The socket
export type ClientMessage = AnyRuleset<Schemas["ClientMessage"]>;
export type ServerMessage = Schemas["ServerMessage"];
export type MessageOf<Type> = Extract<ServerMessage, { type: Type }>;
export type Reaction = MessageOf<"reaction">["reaction"];

/** The scripts learn the rulesets' ids at run time, so to them an id is any string. */
type AnyRuleset<Fields> = {
  [Name in keyof Fields]: Name extends "ruleset" ? string : Fields[Name];
};

// Requests
type Method = "get" | "post" | "put" | "patch" | "delete";

/** Every method and path that the server answers, such as "GET /api/games/{game_id}". */
export type Route = {
  [Path in keyof paths]: {
    [M in Method]: paths[Path][M] extends undefined ? never : `${Uppercase<M>} ${Path}`;
  }[Method];
}[keyof paths];

type Operation<R> = R extends `${infer M} ${infer Path extends keyof paths}`
  ? paths[Path][Lowercase<M> & Method]
  : never;

type Json<Part> = Part extends { content: { "application/json": infer Value } } ? Value : never;

type PathOf<O> = O extends { parameters: { path: infer Path } } ? { path: Path } : { path?: never };

/** A query's values come from forms and addresses, so only its names are checked. */
type QueryOf<O> = O extends { parameters: { query?: infer Query } }
  ? { query?: { [Name in keyof NonNullable<Query>]?: string } }
  : never;

type BodyOf<O> = O extends { requestBody: infer Body }
  ? { body: AnyRuleset<Json<Body>> }
  : O extends { requestBody?: infer Body }
    ? { body?: AnyRuleset<Json<Body>> }
    : never;

type ReplyOf<O> = O extends { responses: { 200: infer Success } } ? Json<Success> : null;

/** What a route takes: the values for its path, its query and its body. */
export type Input<R> = PathOf<Operation<R>> & QueryOf<Operation<R>> & BodyOf<Operation<R>>;

/** What a route answers when it succeeds; null if that is empty. */
export type Reply<R> = ReplyOf<Operation<R>>;

/** A request's second argument, which may be left out only if the route needs nothing. */
export type RequestArguments<R, Options> =
  object extends Input<R> ? [input?: Input<R> & Options] : [input: Input<R> & Options];
