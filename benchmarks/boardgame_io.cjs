// A boardgame.io server for against_boardgame_io.py. Its game has no rules: anyone may move, and a move is counted.
const { ActivePlayers } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const game = {
  name: "table",
  setup: (_context, { text }) => ({ text, moves: 0, said: "" }),
  moves: {
    say: ({ G }, said) => {
      G.moves += 1;
      G.said = said;
    },
  },
  turn: { activePlayers: ActivePlayers.ALL },
  // Otherwise every move of the turn would add a copy of the state to what is stored.
  disableUndo: true,
};

Server({ games: [game], db: new FlatFile({ dir: process.argv[2] }), origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
