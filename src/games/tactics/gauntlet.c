#include "games/tactics/game.h"

const struct relic tactics_relics[] = {
    {"encore", "Encore",
     "A kill gives the shooter back its shot, its energy and its hit points, once a turn.",
     "ally_encore=yes ally_second_wind=yes"},
    {"goggles", "Goggles",
     "Neither smoke nor low cover spoils your shots, and your smoke hangs for two turns.",
     "ally_goggles=yes ally_heat_sight=yes ally_thick_smoke=yes"},
    {"short-fuse", "Short fuse", "Your grenades burst as they land, for two thirds of the damage.",
     "ally_short_fuse=yes"},
    {"stun-rounds", "Stun rounds",
     "Whoever you hit keeps no watch for the rest of your phase, so shoot first and then run.",
     "ally_daze=yes"},
    {"night-watch", "Night watch",
     "In the enemy's phase your units look twice as often. They have 1 energy less.",
     "ally_vigilance=yes ally_stamina+=-1"},
    {"ricochet", "Ricochet",
     "A shot of yours that misses strikes whoever is nearest to the target, within 3 cells: friend "
     "or foe.",
     "ally_ricochet=yes"},
    {0},
};

const struct elite tactics_elites[] = {
    {"headhunter", "The Headhunters", "They hit hard, and all go for your weakest unit.",
     "They shoot nobody else. Hide the weakest, and the rest can stand in the open.",
     "enemy=headhunter enemy_damage=2 enemy_accuracy=0.2", false},
    {"marksman", "The Marksmen", "They seldom miss, and fight from cover.",
     "They cannot aim at anyone nearer than 3 cells, nor think to back away. Rush them.",
     "enemy=marksman enemy_damage=1 enemy_accuracy=0.1", false},
    {"dandy", "The Dandies", "They strike hard, and slip out of sight.",
     "A grenade anywhere near, or a sniper's aim, and they only hide for a phase. Throw, and close "
     "in.",
     "enemy=dandy enemy_damage=1 enemy_accuracy=-0.05", false},
    {"marshal", "The Marshal",
     "A drilled squad that shoots one target, throws grenades and takes cover.",
     "Without its first unit the rest do nothing at all. Kill number 1.", "enemy=marshal", true},
    {0},
};
