/* Watched matches that open on a decision worth explaining. */
#include "games/court/game.h"

const struct lesson court_lessons[] = {
    {"A brawler who leaves the ball",
     "duel",
     PRESET_CLASSIC,
     9,
     NULL,
     "agent=red1 and opponent_nearer=yes and tick>270",
     {"Red floored Blue and has been running for the ball, which lies in the corner. Now Blue is "
      "back on his feet, and Red turns his back on an open ball to go after him.",
      "One comparison does it: \"blue1 is nearer than the ball\", by 79.2 units to 101.5. The "
      "chart has no memory and no plan, so a second's running counts for nothing.",
      "Press , for the tick before, when \"no standing opponent is nearer than the ball\". Press v "
      "for the whole chart: take this one test away, and you have the brain called steal."}},
    {"A punch at where he was",
     "duel",
     PRESET_NORMAL,
     1,
     "enemy=steal enemy_reaction=500 enemy_speed=2 enemy_reach=18 " PLAIN_RULES,
     "agent=red1 and order=punch",
     {"Red swings at Blue, who is 66 units away. A punch reaches 25. Yet the chart is right by "
      "its own lights: it measures 12, and so says \"a punch can reach\".",
      "Red sees the world as it was half a second ago. Press o until the belief overlay shows: "
      "(bo) is where he thinks Blue and the ball are.",
      "With no delay this chart robs you the moment you have the ball, which is no fun. The cure "
      "is a number, not another chart: try :set enemy_reaction=0."}},
    {"Six things that he could do",
     "duel",
     PRESET_NORMAL,
     1,
     "enemy=seer",
     "agent=red1 and order=punch",
     {"The jump ball is still in the air, and Red swings at Blue. No rule in his chart says to "
      "punch now: \"it turns out best when he imagines it\".",
      "The step is a choose, with six cases. The two shots are ruled out, as he has no ball. He "
      "plays each of the others on in his head, four times, and scores it by his chance of "
      "winning.",
      "Press Enter on that step to go into one of those futures, and Backspace to come out. Then "
      "try :set seer_habit=100, and he keeps to \"his usual play\", which is pro's."}},
    {0},
};
