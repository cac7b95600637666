"""All that the table itself can say."""

from companion.language import plural_wording, wording

# People
JOINED = wording("joined", "{player} joined")
SAT = wording("sat", "{player} sat at {seat}")
SEAT_TAKEN = wording("seat_taken_by_guest", "{seat} is taken")
SEAT_FREED = wording("seat_freed", "{seat} is free")
STOOD = wording("stood", "{player} stood up from {seat}")
STOOD_BY = wording("stood_by", "{by} stood {player} up from {seat}")
RENAMED = wording("renamed", "{player} is now called {name}")
RENAMED_BY = wording("renamed_by", "{by} renamed {player} to {name}")
LEFT = wording("left", "{player} left")
REMOVED_BY = wording("removed_by", "{by} removed {player}")
CLAIMED = wording("claimed", "A new phone says it is {player}’s")
CLAIM_DENIED = wording("claim_denied", "{player} stays on the same phone")
CLAIM_GRANTED = wording("claim_granted", "{by} let {player} move to a new phone")
HOSTS = wording("hosts", "{player} is the host")
HOST_GONE = wording("host_gone", "There is no host now")
SCREEN_ASKS = wording("screen_asks", "Screen {screen} asks to share control")
CONTROL_SHARED = wording("control_shared", "Screen {screen} shares control with the host")
CONTROL_KEPT = wording("control_kept", "Screen {screen} does not share control")
EASY_SAT = wording("easy_computer_sat", "{player}, an easy computer, sat at {seat}")
NORMAL_SAT = wording("normal_computer_sat", "{player}, a normal computer, sat at {seat}")
HARD_SAT = wording("hard_computer_sat", "{player}, a hard computer, sat at {seat}")
THE_BOX = wording("the_box", "The box")
A_SCREEN = wording("a_screen", "A screen")

# Games and evenings
BEGAN = wording("began", "{game} began")
BEGAN_WITH = wording("began_with", "{game} began: {players}")
ENDED_EARLY = wording("ended_early", "{game} was ended early")
SEED_WAS = wording("seed_was", "Its dice seed was {seed}")
FROZE = wording("froze", "The game froze")
FROZE_AT_RESTART = wording("froze_at_restart", "The box restarted, so the game is frozen")
FROZE_AT_STALL = wording("froze_at_stall", "The box was held up, so the game is frozen")
FROZE_AT_FAULT = wording("froze_at_fault", "Something went wrong in {game}, so it is frozen")
THAWED = wording("thawed", "The game carried on")
UNDONE = wording("undone", "Undone: {step}")
UNNAMED_STEP = wording("unnamed_step", "The last move")
SEED_SHOWN = wording("seed_shown", "The dice seed had been shown, so the dice are no longer secret")
PARKED = wording("parked", "{game} was saved for later")
UNPARKED = wording("unparked", "{game} is back on the table")
GAVE_SEAT_BACK = wording(
    "gave_seat_back", "{player} stood up, as that seat is someone’s in this game"
)
DISCARDED = wording("discarded", "A saved game of {game} was thrown away")
SUMMARY = wording("summary", "{players}, {progress}")
PLAYER_COUNT = plural_wording("player_count", "{count} player", "{count} players")
NEW_EVENING = wording("new_evening", "A new evening began")
NEW_BOARD = wording("new_board", "{game} has a new board")
USUAL_BOARD = wording("usual_board", "{game} is back on its usual board")

# Refusals: people
WRONG_CODE = wording("wrong_code", "That is not the code. Look at the box or the big screen.")
REMOVED_YOU = wording("removed", "Someone removed you from the table. Join again to play.")
LAST_EVENINGS = wording("evening_over", "A new evening has begun. Join again to play.")
NAME_TOO_LONG = plural_wording(
    "name_too_long",
    "A name can have at most {count} character.",
    "A name can have at most {count} characters.",
)
NAME_HAS_CONTROLS = wording("name_has_controls", "A name cannot have control characters in it.")
NAME_EMPTY = wording("name_empty", "Type a name first.")
NAME_TAKEN = wording("name_taken", "Someone here is already called {player}.")
TABLE_FULL = plural_wording(
    "table_full",
    "The table is full: it takes {count} player.",
    "The table is full: it takes {count} players.",
)
NO_NAME = wording("no_name", "Give your name first.")
OTHER_PHONE = wording("other_phone", "{player} is on another phone.")
PLAYER_AND_GUEST = wording("player_and_guest", "A seat goes to a player or to a guest, not both.")
SEAT_OCCUPIED = wording("seat_taken", "{player} is sitting there.")
SEAT_EMPTY = wording("seat_empty", "Nobody is sitting at {seat}.")
SAME_PHONE = wording("same_phone", "{player} is already on this phone.")
ALREADY_ANSWERED = wording("already_answered", "That has already been answered.")
CANNOT_VOUCH = wording("cannot_vouch", "Another player, or the box, has to agree.")
HOST_ONLY = wording("host_only", "Only the host, {player}, can do that.")
NO_HOST = wording("no_host", "There is no host.")
ALREADY_IN_CONTROL = wording("already_in_control", "This screen can already run the table.")
SCREENS_ONLY = wording("screens_only", "The host shares control only with a screen, not a player.")
NO_SUCH_LANGUAGE = wording(
    "no_such_language", "The box does not speak “{name}”. It has {languages}."
)
BOX_HAS_ITS_OWN_LANGUAGE = wording("box_language", "The box’s language is set under This box.")

# Refusals: computers and hints
IS_A_COMPUTER = wording("is_a_computer", "{player} is a computer.")
COMPUTER_AND_PLAYER = wording(
    "computer_and_player", "A seat goes to a person or to a computer, not both."
)
NO_COMPUTER = wording("no_computer", "A computer cannot play {game}.")
NEEDS_REFEREE = wording(
    "needs_referee", "A computer cannot see a real board, so the box must referee on screen."
)
TOO_LATE_FOR_REFEREE = wording(
    "began_without_referee",
    "A computer cannot see a real board. It can play the next game, if that is on screen.",
)
NO_CHOICE = wording("no_choice", "There is no choice to make just now.")
NO_HINT = wording("no_hint", "The box could not think of a hint. Try again.")
NO_GUIDE = wording("no_guide", "{game} has no guided game.")

# Refusals: starting
AGAIN_ALONE = wording("again_alone", "Playing again takes no game, seats or options.")
TOO_MANY_PLAYERS = plural_wording(
    "too_many_players",
    "{game} takes at most {count} player.",
    "{game} takes at most {count} players.",
)
GAME_IN_PLAY = wording("game_in_play", "A game is being played. End it first.")
NO_SUCH_MODE = wording("no_such_mode", "{game} has no {mode} mode.")
SEATS_REPEATED = wording("seats_repeated", "Name each seat that plays, once.")
WRONG_SEATS = wording("wrong_seats", "{game} is played from {seats}.")
TOO_FEW_PLAYERS = plural_wording(
    "too_few_players",
    "{game} needs at least {count} player.",
    "{game} needs at least {count} players.",
)

# Refusals: stopping short
NOTHING_TO_PARK = wording("nothing_to_park", "{game} has nothing to save.")
TOO_MANY_PARKED = plural_wording(
    "too_many_parked",
    "{count} game is saved already. Throw it away first.",
    "{count} games are saved already. Throw one away first.",
)
NOT_PARKED = wording("not_parked", "That game is not among those saved.")
WHO_WAS_AHEAD = wording("who_was_ahead", "Say who was ahead, as the box cannot see the board.")
KNOWS_THE_WINNER = wording("knows_the_winner", "In this game the box works out who was ahead.")
CANNOT_RETIRE = wording("cannot_retire", "That seat has no game to retire from.")

# Refusals: in play
A_COMMAND = wording("a_command", "A command")
NO_SUCH_COMMAND = wording("no_such_command", "There is no command called “{name}”.")
NOT_IN_THIS_GAME = wording("not_in_this_game", "This game has no “{name}”.")
NO_GAME = wording("no_game", "No game is being played.")
TOO_LATE = wording("too_late", "Too late: the game has moved on.")
GAME_OVER = wording("game_over", "The game is over.")
UNDO_FIRST = wording("undo_first", "The game is over. Undo the last move first.")
FROZEN = wording("frozen", "The game is frozen.")
ALREADY_FROZEN = wording("already_frozen", "The game is already frozen.")
NOT_FROZEN = wording("not_frozen", "The game is not frozen.")
STILL_AT_FAULT = wording("still_at_fault", "The game cannot go on from here. Undo, or end it.")
NOTHING_TO_UNDO = wording("nothing_to_undo", "There is nothing to undo.")
SOMEONE_ELSES = wording("someone_elses", "That is for {player} to do.")
CHOSEN_ON_THE_BOX = wording("chosen_on_the_box", "That was chosen on the box.")
