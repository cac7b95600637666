"""The words of Ludo's hints and of its guided game."""

from companion.games.ludo.tokens import Token
from companion.language import Wording, plural_wording, wording

# Translators: the reasons for a hint. "This" is the move, swap or token that is suggested.
JUST_ROLL = wording("ludo.why.roll", "Roll the die.")
SAVES_TOKENS = wording("ludo.why.saves_tokens", "This saves your other tokens for later.")
SHIELDS = wording("ludo.why.shields", "A shields your counters from D and E.")
DOUBLES = wording("ludo.why.doubles", "With B you may move twice as far.")
BRINGS_OUT = wording("ludo.why.brings_out", "C brings another counter out.")
MAY_REVERSE = wording("ludo.why.could_reverse", "With D you may undo someone’s good move.")
MAY_GAIN_LAP = wording("ludo.why.may_gain_lap", "A swap past your start could gain you a lap.")
MAY_SWAP = wording("ludo.why.could_swap", "With E you may swap counters that are close.")
MAY_MOVE_13 = wording("ludo.why.may_move_far", "If just one other player picks F, you move 13.")

WINS = wording("ludo.why.wins", "This brings home the counter you need to win!")
CAPTURES = wording("ludo.why.captures", "This sends {victims} back to the yard.")
GETS_HOME = wording("ludo.why.home", "This gets a counter home.")
INTO_COLUMN = wording("ludo.why.into_column", "Nobody can capture you in your home column.")
BLOCKS = wording("ludo.why.blocks", "This makes a block, which nobody can pass.")
ESCAPES = wording("ludo.why.escapes", "This runs from a counter close behind you.")
WAITS = wording("ludo.why.waits", "Leave a counter by your start: a swap may gain it a lap.")
KEEPS_CLEAR = wording("ludo.why.keeps_clear", "Nobody is close behind that square.")
CHASES = wording("ludo.why.chases", "From there you may capture on your next turn.")
GETS_ON = plural_wording(
    "ludo.why.gets_on",
    "This takes you {count} square nearer home.",
    "This takes you {count} squares nearer home.",
)

LOSES_LEAST = wording("ludo.why.loses_least", "This counter has come the least far.")
KEEPS_BETTER = wording("ludo.why.keeps_better", "Your other counters have better chances.")

STOPS_WIN = wording("ludo.why.stops_win", "{player} wins unless this move is reversed.")
RESCUES = wording("ludo.why.rescues", "This brings your counter back from the yard.")
USE_D_NOW = wording("ludo.why.use_d_now", "{player} can parry, but you lose nothing by trying.")
SETS_BACK = plural_wording(
    "ludo.why.sets_back",
    "This sets {player} back {count} square.",
    "This sets {player} back {count} squares.",
)
KEEPS_MOVE = wording("ludo.why.keeps_move", "A parry is free, and your move stands.")
BETTER_BACK = wording("ludo.why.better_back", "Your counter is better off going back.")
WOULD_PARRY = wording("ludo.why.would_parry", "{player} picked D too, and can parry.")
KEEP_TOKEN = wording("ludo.why.keep_token", "Keep {token}: a better chance may come this round.")
NO_GAIN = wording("ludo.why.no_gain", "Using {token} now would not help you.")

GAINS_LAP = wording("ludo.why.gains_lap", "This gains you almost a whole lap!")
COSTS_LAP = wording("ludo.why.costs_lap", "This costs {player} almost a whole lap.")
BETTER_PLACED = wording("ludo.why.better_placed", "This leaves your counter better placed.")

# Translators: lessons for a slow reader, on a small display. Keep each to about 60 letters.
GOAL = plural_wording(
    "ludo.lesson.goal",
    "Get {count} counter all the way home to win.",
    "Get {count} counters all the way home to win.",
)
PICK = wording("ludo.lesson.pick", "Pick a token in secret. Each has a power.")
USED_UP = wording("ludo.lesson.used_up", "Used tokens come back when you have used all six.")
MOVE = wording("ludo.lesson.move", "Move a counter as far as you rolled.")
CAPTURE = wording("ludo.lesson.capture", "Land on another colour to send it back to its yard.")
FREE_ENTRY = wording("ludo.lesson.free_entry", "No counter on the track? One comes out for free.")
BLOCK = wording("ludo.lesson.block", "Two on one square are a block. Others cannot pass.")
COLUMN = wording("ludo.lesson.column", "The home column is safe. Home needs the exact number.")
LAST_GOES_FIRST = wording("ludo.lesson.last_goes_first", "Whoever went last now goes first.")
PARRY = wording("ludo.lesson.parry", "With D you can also parry, and keep your move.")
FATE_LOSS = wording("ludo.lesson.fate_loss", "Three or four Fs send counters back to the yard.")
LAP = wording("ludo.lesson.lap", "A swap past your start gains or loses a lap!")
TOKENS: dict[Token, Wording] = {
    "A": wording("ludo.lesson.a", "A is a shield. It stops D, E and F."),
    "B": wording("ludo.lesson.b", "B lets you move double your roll."),
    "C": wording("ludo.lesson.c", "C brings another counter out of your yard."),
    "D": wording("ludo.lesson.d", "D lets you reverse another player’s move."),
    "E": wording("ludo.lesson.e", "E lets you swap two counters up to 5 squares apart."),
    "F": wording("ludo.lesson.f", "If exactly two players pick F, both move 13."),
}
