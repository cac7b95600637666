/** The shapes that the box sends. docs/api.md describes them. */

/** @typedef {"red" | "blue" | "green" | "yellow"} Seat */
/** @typedef {{type: string, prompt?: string, [field: string]: any}} Command */
/** @typedef {"easy" | "normal" | "hard"} Level */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {Seat | null} seat
 * @property {boolean} mine
 * @property {Level | null} [computer]
 * @property {string} [stands_in_for] who may take this computer's seat back
 */
/** @typedef {{action: Command, why: string, read?: boolean}} Hint `read` once it is put away */
/** @typedef {Record<string, any>} Options */
/** @typedef {{name: string, password: string}} Wifi */

/**
 * @typedef {object} Line
 * @property {number} n
 * @property {string} text
 * @property {string} cue
 * @property {Seat | null} seat
 * @property {number | null} game
 * @property {string} [call] what a commentator makes of it
 */

/**
 * @typedef {object} Standing
 * @property {string} who
 * @property {string} name
 * @property {Seat | null} seat
 * @property {number | null} place
 * @property {boolean} won
 * @property {string} note
 * @property {Level | null} [computer]
 */

/**
 * @typedef {object} Dice
 * @property {{number?: number, numbers?: number[], colour?: string} | null} last
 * @property {number} thrown
 * @property {string} commitment
 * @property {string | null} seed
 * @property {boolean} seed_shown
 */

/**
 * @typedef {object} Game
 * @property {string} kind
 * @property {number} number
 * @property {"companion" | "referee"} mode
 * @property {string} phase
 * @property {any} turn
 * @property {string[]} winners
 * @property {Seat[]} seats
 * @property {Options} options
 * @property {Dice} dice
 * @property {Standing[]} standings
 */

/**
 * What Start would begin now.
 * @typedef {object} Lobby
 * @property {string} game
 * @property {Options} options
 * @property {Seat[]} seats
 * @property {string | null} why_not
 * @property {string[]} left_out
 * @property {boolean} needs_referee that is why not: a computer is seated
 */

/**
 * A game saved for later.
 * @typedef {object} Parked
 * @property {number} number
 * @property {string} kind
 * @property {string} summary
 * @property {string} started
 * @property {number} played_ms
 * @property {string[]} position
 */

/**
 * @typedef {object} View
 * @property {number} seq
 * @property {Player[]} players
 * @property {Seat[]} taken
 * @property {boolean} frozen
 * @property {boolean} fault the game's own code failed, so its own fields may be missing
 * @property {boolean} saved
 * @property {boolean} seeded
 * @property {{url: string, code: string, network: boolean, wifi: Wifi | null}} join
 * @property {Game | null} game
 * @property {Command[]} actions
 * @property {{text: string, prompt: string, drops?: string} | null} undo
 * @property {Line[]} log
 * @property {Record<string, Options>} house_rules
 * @property {string[]} own_boards
 * @property {{kind: string, commitment: string, seed: string} | null} previous
 * @property {{claim: number, player: string, mine: boolean, may_vouch: boolean}[]} claims
 * @property {boolean} old_guests
 * @property {string[]} moved
 * @property {string[]} notices
 * @property {Lobby} lobby
 * @property {Parked[]} parked
 * @property {string | null} host
 * @property {{mine: boolean, screen: number | null, asking: number[], sharing: number[]}} control
 * @property {{park: boolean, finish: "by itself" | "asks" | null, retire: Seat[]}} ways_out
 * @property {string[]} setting_up
 * @property {Partial<Record<Seat, string>>} kept_for
 * @property {string} language
 * @property {boolean} may_hint
 * @property {boolean} guided
 * @property {{n: number, text: string} | null} lesson the game's clock stands while one is up
 */

/**
 * A house rule's JSON schema, with hints for its form.
 * @typedef {object} Rule
 * @property {string} title
 * @property {string} [description]
 * @property {string} [type]
 * @property {any} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [step]
 * @property {string} [unit]
 * @property {boolean} [upfront]
 * @property {"seat"} [widget]
 * @property {Record<string, number>} [minutes] about how long a game takes with each choice
 * @property {any} [suggest] the choice for a first game
 * @property {Record<string, string>} [labels]
 * @property {Record<string, string>} [notes] on each choice
 * @property {Record<string, unknown[]>} [when] it applies only while other rules have these values
 * @property {Record<string, string>} [titles] by the value of the first of those
 * @property {string} [adds_to] the rule to which each seat's number is added
 * @property {Rule} [additionalProperties]
 */

/**
 * @typedef {object} Kind
 * @property {string} kind
 * @property {string} title
 * @property {string} blurb
 * @property {Seat[]} seats
 * @property {number} fewest
 * @property {number} most
 * @property {boolean} rolls
 * @property {boolean} casual deprecated: use the next three
 * @property {boolean} record it is kept in the history
 * @property {boolean} freezes
 * @property {boolean} gives_way ending it needs no asking
 * @property {boolean} tool it is listed apart from the games
 * @property {{name: string, title: string, blurb: string, rules: Options}[]} presets
 * @property {string | null} page like `how` and `emblem`, a path under /static
 * @property {string | null} how
 * @property {string | null} emblem
 * @property {boolean} kit
 * @property {boolean} takes_board
 * @property {Game["mode"][]} computers the modes that a computer can play
 * @property {boolean} guided it has a first game that teaches
 * @property {Record<string, Rule>} house_rules
 */

export {};
