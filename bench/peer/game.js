// The betting rounds of Was'n das? for boardgame.io. Each seat's view holds what Whatsit's room document does.
// The shared half is kept ready in G, so that `playerView`, which runs once for each seat, has little to do.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const FINISH = 40;
const ROUNDS = 18;
const COLOURS = ["red", "blue", "yellow", "green", "purple", "orange"];

const offer = (type, choices = {}, fields = {}) => ({ type, choices, example: { type, ...fields } });
const DRAW = offer("draw");
const DONE = offer("done");
const BET = offer("bet", { number: [1, 2, 3, 4, 5, 6] }, { number: 1 });
const REVEAL = offer("reveal");
const NEXT = offer("next");
const SEAT_OFFERS = [offer("away"), offer("leave")];

const idOf = (playerID) => `p${Number(playerID) + 1}`;

function freshRound(round, ids, card) {
  return {
    phase: "reading", round, sender: ids[(round - 1) % ids.length], situation: card,
    done: false, betting_open: false, pile: [], yet_to_bet: [], stake: 0, reveal: null, deciding: [],
  };
}

function draw({ G, random }, me) {
  const table = G.public;
  if (table.phase !== "reading" || me !== table.sender) return INVALID_MOVE;
  const guessers = G.ids.filter((id) => id !== me);
  G.secret = { number: random.D6(), drawnAt: Date.now(), bets: {} };
  Object.assign(table, { phase: "building", betting_open: true, yet_to_bet: guessers, stake: guessers.length });
}

function done({ G }, me) {
  const table = G.public;
  if (table.phase !== "building" || me !== table.sender || table.done) return INVALID_MOVE;
  table.done = true;
}

function bet({ G }, me, { number }) {
  const table = G.public;
  if (!table.yet_to_bet.includes(me) || !BET.choices.number.includes(number)) return INVALID_MOVE;
  G.secret.bets[me] = { number, after: Date.now() - G.secret.drawnAt };
  table.pile.push(me);
  table.yet_to_bet = table.yet_to_bet.filter((id) => id !== me);
  table.stake -= 1;
}

function reveal({ G }, me) {
  const { public: table, secret } = G;
  if (table.phase !== "building" || me !== table.sender || table.stake > 0) return INVALID_MOVE;
  const movePawn = (player, spaces, { number = null, after = null } = {}) => {
    const from = table.positions[player];
    const to = (table.positions[player] = Math.max(0, from + spaces));
    return { player, bet: number, spaces, from, to, after };
  };
  const right = (id) => secret.bets[id].number === secret.number;
  const moves = [...table.pile].reverse().map((id, at) => movePawn(id, right(id) ? at + 1 : -at - 1, secret.bets[id]));
  moves.push(movePawn(me, table.pile.filter(right).length));
  table.at_finish = G.ids.filter((id) => table.positions[id] >= FINISH);
  const result = { number: secret.number, moves, at: Date.now() };
  Object.assign(table, { phase: "revealed", done: true, betting_open: false, reveal: result, deciding: [me] });
}

function next({ G, events }, me, move, box) {
  const table = G.public;
  if (table.phase !== "revealed" || me !== table.sender) return INVALID_MOVE;
  const lead = Math.max(...Object.values(table.positions));
  if (table.round === ROUNDS || lead >= FINISH) {
    Object.assign(table, { phase: "over", winners: G.ids.filter((id) => table.positions[id] === lead) });
    return void events.endGame();
  }
  G.secret = { number: null, bets: {} };
  Object.assign(table, freshRound(table.round + 1, G.ids, box.cards[G.deck[table.round]]));
}

function offers(table, me) {
  if (me !== table.sender) return table.yet_to_bet.includes(me) ? [BET] : [];
  if (table.phase === "building") return [...(table.stake ? [] : [REVEAL]), ...(table.done ? [] : [DONE])];
  return { reading: [DRAW], revealed: [NEXT] }[table.phase] ?? [];
}

function playerView({ G, playerID }) {
  const { public: table, secret } = G;
  const me = playerID == null ? null : idOf(playerID);
  return {
    code: G.code, game: "wasn-das", status: table.phase === "over" ? "finished" : "playing",
    step: `g1s${table.round}`, game_number: 1, options: G.options, players: G.players,
    removed: [], watching: [], host: null, first: "p1", obstacle: null, locked: false, paused: null, deadline: null,
    cards_written: 0, notices: [],
    waiting_for: table.stake ? table.yet_to_bet : [table.sender],
    public: table,
    you: { role: me ? "player" : "spectator", id: me, host: false },
    private: me === table.sender ? { number: secret.number, plan: [] } : { bet: secret.bets[me]?.number ?? null },
    offers: offers(table, me), seat_offers: SEAT_OFFERS, your_cards: [],
  };
}

exports.wasnDas = (box) => {
  const onServer = (rule) => ({
    move: (context, fields) => rule(context, idOf(context.playerID), fields, box),
    client: false,
    redact: rule === bet,
    ignoreStaleStateID: rule === bet,
  });
  return {
    name: "wasn-das",
    disableUndo: true,
    turn: { activePlayers: ActivePlayers.ALL },
    moves: Object.fromEntries([draw, done, bet, reveal, next].map((rule) => [rule.name, onServer(rule)])),
    playerView,
    setup: ({ ctx, random }, { code, names }) => {
      const ids = ctx.playOrder.map(idOf);
      const deck = random.Shuffle([...box.cards.keys()]).slice(0, ROUNDS);
      return {
        code, ids, deck, options: box.options, secret: { number: null, bets: {} },
        players: ids.map((id, seat) => (
          { id, name: names[seat], colour: COLOURS[seat], bot: null, person: true, away: false, removed: false }
        )),
        public: {
          ...freshRound(1, ids, box.cards[deck[0]]),
          positions: Object.fromEntries(ids.map((id) => [id, 0])), at_finish: [], objects: box.objects,
          practice: false, may_pass: false, view: "flat", scene: [], photo: null, tiles: [], swap: null, winners: [],
        },
      };
    },
  };
};
