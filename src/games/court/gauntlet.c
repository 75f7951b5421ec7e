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
    {"anvil", "The Anvil", "His punches hardly ever miss.",
     "He guards only the middle: dribble along the fence, and he lets you by.",
     "enemy=anvil enemy_reaction=100 enemy_punch=0.9 enemy_aim=0.5", false},
    {"zone", "The Wall", "He waits under the hoop, and slips every punch.",
     "He never steps beyond the arc: stop there, and take your time over a three.",
     "enemy=zone enemy_reaction=100 enemy_punch=0.4 enemy_aim=0.6", false},
    {"rainmaker", "The Rainmaker",
     "He never misses the peak of a shot. Sidesteps are cheap, for him and for you.",
     "He always goes up at the arc, and cannot dodge once he has: wait there, and punch.",
     "enemy=rainmaker enemy_reaction=200 enemy_punch=0.1 enemy_aim=0.9 sidestep_cost=0.2", false},
    {"king", "The King", "He times his shots, minds his breath, and punches when you cannot dodge.",
     "He flinches at any raised fist, however far off: swing from afar until he is winded.",
     "enemy=king enemy_reaction=300 enemy_punch=0.2 enemy_aim=0.8 enemy_speed=2", true},
    {0},
};
