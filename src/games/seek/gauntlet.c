/* The gauntlet's elites and relics. Its arenas come from rules/generate.c. */
#include "games/seek/game.h"

/* An elite is far deadlier than a pursuer, so its match is shorter and gives one more shield. */
const struct elite seek_elites[] = {
    {"hawk", "The Hawk", "It is faster than you, and knows where you are going.",
     "It sees only what moves: stand still for a moment, and it loses you.",
     "enemy=hawk shields=3 gem_goal=11", false},
    {"warden", "The Warden", "It gets to the gem that you want before you do.",
     "It is jumpy while it waits: dash before it lunges, and it bolts.",
     "enemy=warden shields=3 gem_goal=12", false},
    {"wolf", "The Pack", "One wolf drives you, and the rest head you off.",
     "They follow one trail: double back twice in a second, and all of them lose it.",
     "enemy=wolf shields=3 gem_goal=12", true},
    {0},
};

const struct relic seek_relics[] = {
    {"ram", "Battering ram",
     "A dash wrecks the hunters that it touches, but you rest a second longer after it.",
     "ram=yes dash_rest_ms+=1000"},
    {"tunnel", "Mole's claws", "A dash passes through rocks. Whoever follows you does not.",
     "tunnel=yes"},
    {"decoy", "Shed skin", "For a second after you dash, hunters go for the place where you were.",
     "decoy_ms=1000"},
    {"blast", "Volatile gems",
     "Taking a gem wrecks the hunters near it, but the exit needs one gem more.",
     "blast_radius=90 gem_goal+=1"},
    {"breath", "Second wind", "Taking a gem makes your dash ready at once.", "gem_breath=yes"},
    {0},
};
