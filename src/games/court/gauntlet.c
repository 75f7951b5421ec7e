/* The relics that can be won in the gauntlet, and its named opponents. */
#include "games/court/game.h"

const struct relic court_relics[] = {
    {"ankle-breaker", "Ankle breaker",
     "A sidestep that beats a punch floors the man who swung, and takes no breath.",
     "ankle_breaker=yes"},
    {"winners-ball", "Winner's ball", "When you score, you keep the ball. The shot clock is 8 s.",
     "winners_ball=yes shot_time=8"},
    {"boomerang", "Boomerang ball",
     "Your misses fly straight back to your hands. The peak of a shot is shorter.",
     "boomerang=yes sweet_spot+=-40"},
    {"pickpocket", "Pickpocket",
     "Your punch takes the ball cleanly and sets you on fire, but he is up in half the time.",
     "pickpocket=yes enemy_down=450"},
    {"downtown", "Downtown",
     "The arc is farther out. Go up beyond it, and nobody can touch you or the shot. It counts 4.",
     "downtown=yes arc_radius+=20"},
    {"sucker-punch", "Sucker punch",
     "Your punch lands with no warning, but a miss takes twice the breath.", "sucker_punch=yes"},
    {0},
};

const struct elite court_elites[] = {
    {.name = "anvil",
     .title = "The Anvil",
     .strength = "Their punches seldom miss.",
     .flaw = "They guard only the middle: dribble along the fence, and they let you by.",
     .settings = "enemy=anvil enemy_reaction=100 enemy_punch=0.85 enemy_aim=1",
     .mended = "anvil_beat=2000"},
    {.name = "zone",
     .title = "The Wall",
     .strength = "They wait under the hoop, and slip every punch.",
     .flaw = "They never step beyond the arc: stop there, and take your time over a three.",
     .settings = "enemy=zone enemy_reaction=30 enemy_punch=1 enemy_aim=1.7",
     .mended = "zone_edge=260"},
    {.name = "rainmaker",
     .title = "The Rainmaker",
     .strength = "They never miss the peak of a shot.",
     .flaw =
         "They always go up at the arc, and cannot dodge once they have: wait there, and punch.",
     .settings = "enemy=rainmaker enemy_reaction=30 enemy_punch=1 enemy_aim=1.6",
     .mended = "rainmaker_wary=60"},
    {.name = "king",
     .title = "The King",
     .strength = "He and his heir time their shots, and hop away from any raised fist.",
     .flaw = "Blind him as he brings the ball up, and he never sees your fist. Or swing from afar "
             "until he is winded.",
     .settings = "enemy=king enemy_reaction=150 enemy_punch=0.45 enemy_aim=0.85",
     .boss = true,
     .floor = 1,
     .mended = "king_flinch=100"},
    {.name = "bailiff",
     .title = "The Bailiffs",
     .strength = "Both swing at whoever has the ball, until he has no breath left to dodge.",
     .flaw =
         "They never check their man: play Turncoat as they close in, and one floors the other.",
     .settings = "enemy=bailiff enemy_reaction=50 enemy_punch=1 enemy_aim=1.5 enemy_speed=2.4 "
                 "game_time=48",
     .boss = true,
     .floor = 2,
     .mended = "bailiff_checks=yes"},
    {.name = "oracle",
     .title = "The Oracles",
     .strength = "The one at the ball foresees how each shot and punch will turn out.",
     .flaw = "He foresees only when he thinks: play Hesitate on him as he nears the hoop, and take "
             "the ball.",
     .settings = "enemy=oracle enemy_reaction=100 enemy_punch=0.9 enemy_aim=1.3 enemy_speed=2.4 "
                 "game_time=48",
     .boss = true,
     .floor = 3,
     .mended = "oracle_rest=15"},
    {0},
};
