/* Each lesson opens a match at one decision, and explains it. */
#include "games/seek/game.h"

const struct lesson seek_lessons[] = {
    {
        .title = "A tank that drives the wrong way",
        .map = "classic",
        .preset = PRESET_CLASSIC,
        .seed = 10,
        .query = "agent=seeker and sharp=yes and speed>1",
        .pages =
            {"The tank wants to reach @, and yet it is speeding away. Read its decision: the "
             "target is far, so it speeds up. That test never asks which way it is facing.",
             "The turn comes second, and is cut to 0.05 radians a tick. At full speed that "
             "makes a circle 80 units wide. Press > and watch it swing round.",
             "Each n goes to its next change of mind. Within 100 units it eases off along an "
             "S-shaped curve, and within 40 it stops dead. Press o to see the rings.",
             "Type :goto 0, move to \"it is pointing the wrong way\" with Up and Down, and "
             "press f, then the full stop. Free of its limit, the tank spins on the spot: that "
             "limit is what makes it look heavy."},
    },
    {
        .title = "A guard with two moods",
        .map = "survival",
        .preset = PRESET_NORMAL,
        .seed = 7,
        .settings = "enemy=warden",
        .query = "startled=yes",
        .pages =
            {"A warden is always in one of two states: on guard, or frightened. This one was "
             "on guard, far from @, when @ dashed. Read its decision: it takes fright.",
             "Press n. It is in the other state now, and only that state's lines run. It no "
             "longer asks whether @ is within reach, so it will not lunge, however near @ comes.",
             "A state is a memory: the dash is soon over, and the fright is not. After five "
             "seconds with no new dash, \"its fright has worn off\", and it goes back on guard.",
             "That is its flaw. When you meet wardens, dash while they are still far off, and "
             "take the gem while they run."},
    },
    {
        .title = "Aiming ahead",
        .map = "pursue",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "kind=pursue and tick>120",
        .pages = {"Two vehicles want @. The chaser, C, heads for where @ is. The pursuer, P, heads "
                  "for where @ will be if it goes straight on.",
                  "Press > and watch: the chaser trails behind, and the pursuer cuts the corner. A "
                  "sudden turn makes the guess wrong, which is how you shake one off."},
    },
    {
        .title = "Running away",
        .map = "flee",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "scared=yes",
        .pages = {"This one was wandering until @ came too close. One test tells the two apart: is "
                  "@ within its panic radius? Press o to see the ring.",
                  "It runs straight away from where @ is, whatever lies that way. So whoever "
                  "chooses where to stand chooses where it goes, and can herd it."},
    },
    {
        .title = "Stepping out of the way",
        .map = "evade",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "scared=yes",
        .pages = {"An evader makes the pursuer's guess, and turns it round: it runs from where @ "
                  "will be.",
                  "Press > and watch it slip out of the path of @, where one that only flees would "
                  "be driven along it."},
    },
    {
        .title = "Aimless, and yet smooth",
        .map = "wander",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "kind=wander and tick>120",
        .pages =
            {"A new random force in each decision would only make it twitch. A wanderer steers for "
             "a point on a circle ahead of it, and the dice move that point a little.",
             "So each turn is much like the last. Press o until its trail shows, and then > to "
             "watch the curves grow."},
    },
    {
        .title = "A rock in the path",
        .map = "avoid",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "blocked=yes",
        .pages = {"This wanderer plans no route. It asks only how far it can go straight on, and a "
                  "rock is too near. So it adds a force sideways.",
                  "It still wanders too, but the swerve has five times the weight. Press o until "
                  "the forces show, and see which one wins."},
    },
    {
        .title = "A queue that nobody keeps",
        .map = "queue",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "in_the_way=yes",
        .pages = {"Each follower knows only the one before it, and makes for a place just behind "
                  "that one. The first follows @. The queue comes of that alone.",
                  "This one finds itself in its leader's way, so it steps aside. Without that "
                  "test, a queue that turned back would run into itself."},
    },
    {
        .title = "A flock with no leader",
        .map = "flock",
        .preset = PRESET_NORMAL,
        .seed = 1,
        .query = "company=yes and crowded=yes and tick>300",
        .pages = {"Nobody leads a flock. This boid heeds only those near it: it matches their "
                  "course, closes in on them, and veers from one that is too close.",
                  "Press o until the forces show. The three pull different ways, and it steers by "
                  "their sum. Press > and see what that makes of them all."},
    },
    {0},
};
