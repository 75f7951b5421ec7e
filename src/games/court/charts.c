#include "games/court/think.h"

/* The three published charts. Each is the one before it, with one more question. */

static const struct node basic[] = {
    IS("have_ball", "have the ball?", "holding", "shoot", "to_ball"),
    DO("shoot", "shoot", "shoot", END),
    DO_WITH("to_ball", "move toward the ball", "move_toward", WHOM_BALL, NULL, END),
    {0},
};

static const struct node steal[] = {
    IS("have_ball", "have the ball?", "holding", "shoot", "opponent_has_ball"),
    DO("shoot", "shoot", "shoot", END),
    IS("opponent_has_ball", "an opponent has it?", "opponent_holding", "owner_in_range", "to_ball"),
    ASK("owner_in_range", "is he in range?", "owner_distance", OP_LT, "punch_range", "punch_owner",
        "to_owner"),
    DO_WITH("punch_owner", "punch him", "punch", WHOM_OWNER, NULL, END),
    DO_WITH("to_owner", "move toward him", "move_toward", WHOM_OWNER, NULL, END),
    DO_WITH("to_ball", "move toward the ball", "move_toward", WHOM_BALL, NULL, END),
    {0},
};

static const struct node brawler[] = {
    IS("have_ball", "have the ball?", "holding", "shoot", "opponent_has_ball"),
    DO("shoot", "shoot", "shoot", END),
    IS("opponent_has_ball", "an opponent has it?", "opponent_holding", "owner_in_range",
       "opponent_nearer"),
    ASK("owner_in_range", "is he in range?", "owner_distance", OP_LT, "punch_range", "punch_owner",
        "to_owner"),
    DO_WITH("punch_owner", "punch him", "punch", WHOM_OWNER, NULL, END),
    DO_WITH("to_owner", "move toward him", "move_toward", WHOM_OWNER, NULL, END),
    ASK("opponent_nearer", "foe nearer than ball?", "opponent_distance", OP_LT, "ball_distance",
        "opponent_in_range", "to_ball"),
    ASK("opponent_in_range", "is he in range?", "opponent_distance", OP_LT, "punch_range",
        "punch_opponent", "to_opponent"),
    DO_WITH("punch_opponent", "punch him", "punch", WHOM_NEAREST, NULL, END),
    DO_WITH("to_opponent", "move toward him", "move_toward", WHOM_NEAREST, NULL, END),
    DO_WITH("to_ball", "move toward the ball", "move_toward", WHOM_BALL, NULL, END),
    {0},
};

static const struct node carry[] = {
    DO("dribble", "dribble to the hoop", "dribble", END),
    {0},
};

/* Plays are scored in points. */
static const struct filter play_filters[] = {
    {"ready", "has not held the ball long enough", "play_hold_left", OP_LE, "0"},
    {"standing", "he is down", "play_man_down", OP_EQ, "0"},
    {"in_time", "the clock would run out", "play_time_spare", OP_GE, "0"},
    {0},
};

static const struct term play_terms[] = {
    {"points", "play_points", "1"},          {"run", "play_run", "-0.002"},
    {"danger", "play_danger", "pro_danger"}, {"delay", "play_delay", "-0.15"},
    {"called", "play_called", "1.5"},        {0},
};

static const struct filter lane_filters[] = {
    {"on_court", "into the fence", "lane_off_court", OP_LE, "0"},
    {"clear", "into a fist", "lane_clearance", OP_GE, "punch_range"},
    {0},
};

static const struct term lane_terms[] = {
    {"ground", "lane_ground", "1"},
    {"room", "lane_room", "pro_room"},
    {0},
};

static const struct filter spot_filters[] = {
    {"clear", "it would crowd the ball", "spot_from_ball", OP_GE, "60"},
    {"mine", "a team-mate is nearer", "spot_taken", OP_EQ, "0"},
    {0},
};

static const struct term spot_terms[] = {
    {"points", "spot_points", "1"},
    {"run", "spot_run", "-0.002"},
    {0},
};

static const struct filter man_filters[] = {
    {"off_ball", "he has the ball", "man_holding", OP_EQ, "0"},
    {0},
};

static const struct term man_terms[] = {
    {"from_hoop", "man_from_hoop", "-1"},
    {"run", "man_run", "-1"},
    {0},
};

static const struct node pro[] = {
    IS("have_ball", "have the ball?", "holding", "play", "foe_safe"),

    PICK("play", "shoot, drive or pass?", "plays", SLOT_PLAY, play_filters, play_terms,
         "chose_shot", "foe_closing"),
    ASK("chose_shot", "is the shot best?", "chosen_play", OP_EQ, "shot", "shoot", "chose_pass"),
    DO("shoot", "shoot", "shoot", END),
    ASK("chose_pass", "is a pass best?", "chosen_play", OP_EQ, "pass", "pass", "foe_closing"),
    DO("pass", "pass", "pass", END),
    ASK("foe_closing", "a foe closing in?", "room", OP_LT, "pro_wary", "lane", "drive"),
    PICK("lane", "which way has room?", "lanes", SLOT_PLACE, lane_filters, lane_terms, "evade",
         "drive"),
    DO_WITH("evade", "slip away", "move_toward", WHOM_LANE, NULL, END),
    DO_WITH("drive", "drive to the hoop", "move_toward", WHOM_HOOP, NULL, END),

    IS("foe_safe", "nearest foe safe from fists?", "opponent_safe", "side", "foe_in_range"),
    ASK("foe_in_range", "will he be in range?", "coming_distance", OP_LT, "punch_range",
        "punch_opponent", "side"),
    DO_WITH("punch_opponent", "punch him", "punch", WHOM_NEAREST, NULL, END),

    ASK("side", "a team-mate's ball?", "possession", OP_EQ, "ours", "spot", "first_there"),
    PICK("spot", "where to get open?", "spots", SLOT_PLACE, spot_filters, spot_terms, "support",
         "crash"),
    DO_WITH("support", "get open", "move_toward", WHOM_SPOT, NULL, END),
    DO_WITH("crash", "head for the hoop", "move_toward", WHOM_HOOP, NULL, END),

    ASK("first_there", "nearest of my team?", "mates_nearer", OP_EQ, "0", "their_ball",
        "defending"),
    ASK("their_ball", "an opponent has it?", "possession", OP_EQ, "theirs", "cut_off", "shot_up"),
    DO_WITH("cut_off", "cut him off", "move_toward", WHOM_CUT_OFF, NULL, END),
    ASK("defending", "an opponent has it?", "possession", OP_EQ, "theirs", "man", "shot_up"),
    PICK("man", "whom to guard?", "men", SLOT_MAN, man_filters, man_terms, "guard", "double_up"),
    DO_WITH("guard", "guard him", "move_toward", WHOM_GUARD, NULL, END),
    DO_WITH("double_up", "help on the ball", "move_toward", WHOM_CUT_OFF, NULL, END),

    ASK("shot_up", "a shot in the air?", "possession", OP_EQ, "airborne", "box_out", "to_landing"),
    DO_WITH("box_out", "go for the rebound", "move_toward", WHOM_REBOUND, NULL, END),
    DO_WITH("to_landing", "run to where it lands", "move_toward", WHOM_LANDING, NULL, END),
    {0},
};

const struct chart court_charts[] = {
    [BRAIN_BASIC] = {"basic", NULL, "the first published chart, every tick", basic, false},
    [BRAIN_STEAL] = {"steal", NULL, "the second published chart, every tick", steal, false},
    [BRAIN_BRAWLER] = {"brawler", NULL, "the third published chart, every tick", brawler, false},
    [BRAIN_PRO] = {"pro", NULL, "the stronger brain, every pro_think", pro, false},
    [CHART_CARRY] = {"carry", NULL, "a published brain, as it starts to hold the ball", carry,
                     false},
    {0},
};
