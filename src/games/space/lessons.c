/* Decisions that the tutorial opens and explains. */
#include "games/space/tables.h"

const struct lesson space_lessons[] = {
    {.title = "A division loses its leader",
     .map = "relay",
     .preset = PRESET_CLASSIC,
     .seed = 1,
     .query = "agent=red3 and chart=action and role=division",
     .pages =
         {"A division is four ships: a leader, a section leader, and a wingman for each. Only the "
          "leader reads the actionpoints, its list of tasks, once a second.",
          "The leader, red1, has just been shot down: that is the explosion at the top. Its "
          "section leader, red3, has inherited the list, and is reading it for the first time.",
          "Under its name, PROTECT 1/2 says where it is in the list: just where red1 left off. "
          "PgDn leads down to the whole list, and to the division's four places.",
          "Press >, and look at the places again. In its own slot of the 2 s cycle, red1's wingman "
          "red2 has looked for a free place, and taken the section leader's."}},
    {.title = "A defender draws the enemy on",
     .map = "bait",
     .preset = PRESET_CLASSIC,
     .seed = 1,
     .query = "agent=blue1 and both=no and tick>260",
     .pages =
         {"A division fights in pairs. Here blue1 and its wingman blue2 have met a gunship. A "
          "wingman never chooses a target: it copies its leader's.",
          "blue1 is being shot at and blue2 is not, so blue1 becomes the defender. It boosts "
          "away and pulls the gunship across its partner's gun.",
          "Press > three times. The gunship has turned on blue2, and the roles have swapped: "
          "blue1 attacks, and Tab shows blue2 defending.",
          "To see a pair with no defender, go back with <, select 'it is being shot at' with Up, "
          "and force it with f."}},
    {.title = "A raider changes its state",
     .map = "bait",
     .preset = PRESET_CLASSIC,
     .seed = 1,
     .settings = "ally=raider",
     .query = "agent=blue1 and passed=yes",
     .pages = {"A raider is always in one of two states: attacking, or getting away. Only the "
               "steps of the state that it is in are run.",
               "blue1 has been attacking, and has now come very close to its target. So it breaks "
               "off its attack, and its last step enters the other state.",
               "Press >. Now it asks only whether it has run long enough, and whether an enemy is "
               "still near. It will not fire until it turns back.",
               "To see a raider that does not break off, go back with <, select the step that says "
               "it has come very close, and force it with f."}},
    {0},
};
