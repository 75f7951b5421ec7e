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
    {.name = "headhunter",
     .title = "The Headhunters",
     .strength = "They hit hard, and all go for your weakest unit.",
     .flaw = "They shoot nobody else. Hide the weakest, and the rest can stand in the open.",
     .settings = "enemy=headhunter enemy_damage=3 enemy_health=0 enemy_accuracy=0.2",
     .mended = "single_minded=no"},
    {.name = "marksman",
     .title = "The Marksmen",
     .strength = "They seldom miss, and fight from cover.",
     .flaw = "They cannot aim at anyone nearer than 3 cells, nor think to back away. Rush them.",
     .settings = "enemy=marksman enemy_damage=4 enemy_accuracy=0.1",
     .mended = "too_near=0"},
    {.name = "dandy",
     .title = "The Dandies",
     .strength = "They strike hard, and slip out of sight.",
     .flaw = "A grenade anywhere near, or a sniper's aim, and they only hide for a phase. Throw, "
             "and close in.",
     .settings = "enemy=dandy enemy_damage=1 enemy_accuracy=-0.05",
     .mended = "panic=0"},
    {.name = "marshal",
     .title = "The Marshal",
     .strength = "A drilled squad that shoots whoever its first unit names, and asks no questions.",
     .flaw = "Play Turncoat on number 1, and they all shoot one of their own. Kill it, and the "
             "rest do nothing.",
     .settings = "enemy=marshal enemy_damage=2",
     .boss = true,
     .floor = 1,
     .mended = "deputies=yes"},
    {.name = "commissar",
     .title = "The Commissars",
     .strength = "They hit very hard, and shoot any of their own who holds fire before the enemy.",
     .flaw = "Play Blind, Hesitate or Mercy on an early one that has you in range: the later ones "
             "shoot it.",
     .settings = "enemy=commissar enemy_damage=5 enemy_health=1",
     .boss = true,
     .floor = 2,
     .mended = "purges=no"},
    {.name = "oracle",
     .title = "The Oracles",
     .strength = "They try each move in their heads first, and never forgive a traitor.",
     .flaw = "Play Turncoat on an early one while they stand together: the rest hunt it until it "
             "falls.",
     .settings = "enemy=oracle enemy_damage=2",
     .boss = true,
     .floor = 3,
     .mended = "grudges=no"},
    {0},
};

/* Every shot hits, either enemy kills with one, and there is nowhere to hide, so killing one is not
 * enough. The sniper goes first, and can kill the trooper; one shot of yours kills the sniper.
 * The trace of falloff makes `f` point first at the nearer trooper, and not at the turncoat. */
const char tactics_first_room[] = "game = tactics\n"
                                  "title = The Ambush\n"
                                  "ally = classic\n"
                                  "enemy = classic\n"
                                  "fog = no\n"
                                  "abilities = no\n"
                                  "friendly_fire = yes\n"
                                  "idle_periods = 1\n"
                                  "falloff = 0.001\n"
                                  "enemy_accuracy = 0.1\n"
                                  "enemy_health = -3\n"
                                  "enemy_damage = 7\n"
                                  "\n"
                                  "###########\n"
                                  "#.......n.#\n"
                                  "#.........#\n"
                                  "#.T.......#\n"
                                  "#.........#\n"
                                  "#.....t...#\n"
                                  "###########\n";
