"""The words of Tock's hints and of its guided game."""

from companion.language import plural_wording, wording

# Translators: the reasons for a hint. "This" is the move that is suggested.
JUST_ROLL = wording("tock.why.roll", "Roll the die.")
GETS_HOME = wording("tock.why.home", "This gets you home!")
ONLY_MOVE = wording("tock.why.only_move", "No other move fits.")
RESETS = wording("tock.why.resets", "This is a quick way, and it resets your watch.")
RESETS_IN_TIME = wording("tock.why.reset_in_time", "Time may run out. This resets your watch.")
PAUSES = wording("tock.why.pause", "This pauses your watch.")
SAFER = wording("tock.why.safer", "This way is longer, but your alarm is less likely to ring.")
HOME_IN_REACH = plural_wording(
    "tock.why.home_in_reach",
    "From there, {count} roll in 6 gets you home.",
    "From there, {count} rolls in 6 get you home.",
)
AVOIDS_MISS = wording("tock.why.avoids_miss", "This way you do not miss a turn.")
QUICKEST = wording("tock.why.quickest", "On average, no way home is quicker.")

# Translators: lessons for a slow reader, on a small display. Keep each to about 60 letters.
GOAL = wording("tock.lesson.goal", "Get to the centre before your alarm rings. Roll to start!")
STRAIGHT = wording("tock.lesson.straight", "Move as far as you rolled, in one straight line.")
NEVER_BACK = wording("tock.lesson.never_back", "Go ahead, left or right. You may not turn back.")
EXACTLY = wording("tock.lesson.exactly", "You must stop on the centre, not just pass it.")
MUST_FIT = wording("tock.lesson.must_fit", "If your roll does not fit the board, you stay put.")
RUNNING_OUT = wording("tock.lesson.running_out", "Time is short! At 0:00 you are out.")
PLAY_ON = wording("tock.lesson.play_on", "The first one home wins. The rest race on.")
SQUARES = {
    "reset": wording("tock.lesson.reset", "A reset square gives you all your time back."),
    "stop": wording("tock.lesson.stop", "A pause square stops your watch for one turn."),
    "miss": wording("tock.lesson.miss", "On a miss square, you miss your next turn."),
    "leap": wording("tock.lesson.leap", "A leap square sends you further on."),
    "back": wording("tock.lesson.back", "A back square sends you backwards."),
    "diagonal": wording(
        "tock.lesson.diagonal", "After a diagonal square, you move diagonally once."
    ),
}
