/* What the gauntlet can offer, and whom it can send. */
#include "games/space/tables.h"

const struct relic space_relics[] = {
    {"sabot", "Sabot rounds",
     "Your side's shots go through front armour, but every gun runs hotter.",
     "ally_pierce=yes gun_heat+=2"},
    {"mirror-roll", "Mirror roll",
     "A missile that you shake off turns on its launcher. A roll too soon costs a second more.",
     "ally_rebound=yes early_rest+=1000"},
    {"vent", "Plasma vent",
     "Rolling or overheating blasts every enemy within 500: the hotter your gun, the harder.",
     "ally_vent=yes"},
    {"salvage", "Salvage drone",
     "Each kill refills your shield and gives you a missile, but all shields recover more slowly.",
     "ally_salvage=yes shield_rate+=-2"},
    {"coolant", "Coolant jets", "A roll takes all the heat out of your gun.", "ally_coolant=yes"},
    {"ram", "Ram prow",
     "Boosting into an enemy hurts it through any armour, and empties your tank.", "ally_ram=yes"},
    {0},
};

const struct elite space_elites[] = {
    {"longbow", "Longbow", "It snipes with missiles from behind its armour, and rolls from yours.",
     "With an enemy within 500 it stops fighting, and runs with its tail bare.", "champion=longbow",
     false},
    {"vulture", "The Vulture", "It is fast, and falls on whoever is hurt the most.",
     "It takes a ship that stands still for a wreck.", "champion=vulture", false},
    {"redline", "Redline", "It never stops firing, and rolls from every missile.",
     "It overheats every few seconds, and then has no shield and cannot roll.", "champion=redline",
     false},
    {"dreadnought", "The Dreadnought",
     "A capital ship with a heavy bow and a deep rack of missiles.",
     "It cannot see what is close behind it, and holds still when it sees nobody.",
     "champion=dreadnought", true},
    {0},
};
